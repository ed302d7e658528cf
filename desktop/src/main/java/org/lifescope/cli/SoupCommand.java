package org.lifescope.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code lifescope soup}. */
final class SoupCommand implements Subcommand {
  @Override
  public void describe(CommandSpec spec) {
    spec.usageMessage()
        .description("Save a rectangle of random cells.")
        .footer(
            "  lifescope soup --size 16x16 --cells 100 --seed 7 -o soup.rle",
            "  lifescope soup --size 512x512 --density 0.3 --rule Life:T512,512 -o torus.mc");
    spec.addOption(Size.option("The rectangle, in cells.").required(true).build());
    spec.addOption(Options.text("--cells", "N", "How many cells are alive.").build());
    spec.addOption(Options.text("--density", "D", "Or what share of them: 0.3, or 30%%.").build());
    spec.addOption(
        Options.text("--seed", "S", "The same seed gives the same soup. Default: random.").build());
    spec.addOption(Options.rule("The rule and grid to save with it. Default: B3/S23."));
    spec.addOption(
        Options.output("Save as .rle, .mc, .cells or .lif, each also with .gz.")
            .required(true)
            .build());
  }

  @Override
  public void run(ParseResult arguments, Terminal terminal) throws IOException {
    try {
      Soup soup = soup(arguments);
      Rule rule = Options.rule(arguments, Rule.LIFE);
      Input.showRuleNotices(arguments, terminal);
      Path out = Options.output(arguments);
      Output.checkPatternFile(out);
      ResultFile result = new ResultFile(soup.universe(rule), soup.description(), out, terminal);
      terminal.print(
          soup.cells()
              + " cells in "
              + soup.width()
              + "x"
              + soup.height()
              + ", seed "
              + soup.seed());
      result.save();
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  private static Soup soup(ParseResult arguments) {
    if (arguments.hasMatchedOption("--cells") == arguments.hasMatchedOption("--density")) {
      throw new UsageException("give either --cells or --density");
    }
    Size size = Size.read(arguments, "");
    return arguments.hasMatchedOption("--cells")
        ? Soup.ofCells(
            size.width(),
            size.height(),
            Options.count(arguments, "--cells", BigInteger.ZERO),
            seed(arguments))
        : Soup.ofDensity(size.width(), size.height(), density(arguments), seed(arguments));
  }

  private static double density(ParseResult arguments) {
    String text = arguments.matchedOptionValue("--density", "");
    try {
      return text.endsWith("%")
          ? new BigDecimal(text.substring(0, text.length() - 1)).doubleValue() / 100
          : new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      throw new UsageException("--density: \"" + text + "\" is not a share such as 0.3 or 30%");
    }
  }

  private static long seed(ParseResult arguments) {
    if (!arguments.hasMatchedOption("--seed")) {
      return Soup.randomSeed();
    }
    String text = arguments.matchedOptionValue("--seed", "");
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      throw new UsageException("--seed: \"" + text + "\" is not a whole number of 64 bits");
    }
  }
}
