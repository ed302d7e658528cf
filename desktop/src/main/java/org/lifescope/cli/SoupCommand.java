package org.lifescope.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.format.Format;
import org.lifescope.rule.Rule;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.session.Soup;

/** {@code lifescope soup}. */
final class SoupCommand implements Subcommand {
  @Override
  public void describe(Syntax syntax) {
    syntax.description("Save a rectangle of random cells.");
    syntax.examples(
        "  lifescope soup --size 16x16 --cells 100 --seed 7 -o soup.rle",
        "  lifescope soup --size 512x512 --density 0.3 --rule Life:T512,512 -o torus.mc");
    syntax.size("The rectangle, in cells.", /* required= */ true);
    syntax.option("--cells", "N", "How many cells are alive.");
    syntax.option("--density", "D", "Or what share of them: 0.3, or 30%%.");
    syntax.option("--seed", "S", "The same seed gives the same soup. Default: random.");
    syntax.option("--rule", "R", "The rule and grid to save with it. Default: B3/S23.");
    RuleOptions.describeFolders(syntax);
    syntax.output(
        "Save as " + Format.writableExtensions() + ", each also with .gz.", /* required= */ true);
  }

  @Override
  public void run(Arguments arguments, Terminal terminal) throws IOException {
    try {
      Soup soup = soup(arguments);
      Rule rule =
          arguments.has("--rule")
              ? RuleOptions.rule(arguments, RuleOptions.search(arguments), terminal)
              : Rule.LIFE;
      Path out = OutputCheck.patternFile(arguments);
      OutputCheck.checkHolds(out, rule);
      ResultFile result =
          new ResultFile(
              soup.universe(rule),
              ScriptedDescription.of(soup.description(), BigInteger.ZERO),
              out,
              terminal);
      String size = soup.width() + "x" + soup.height();
      terminal.print(soup.cells() + " cells in " + size + ", seed " + soup.seed());
      result.save();
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  private static Soup soup(Arguments arguments) {
    if (arguments.has("--cells") == arguments.has("--density")) {
      throw new UsageException("give either --cells or --density");
    }
    Arguments.Dimensions size = arguments.size("");
    return arguments.has("--cells")
        ? Soup.ofCells(size.width(), size.height(), arguments.count("--cells"), seed(arguments))
        : Soup.ofDensity(size.width(), size.height(), density(arguments), seed(arguments));
  }

  private static double density(Arguments arguments) {
    String text = arguments.text("--density", "");
    try {
      return text.endsWith("%")
          ? new BigDecimal(text.substring(0, text.length() - 1)).doubleValue() / 100
          : new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      throw arguments.malformed("--density", "a share such as 0.3 or 30%");
    }
  }

  private static long seed(Arguments arguments) {
    try {
      return arguments.has("--seed")
          ? Long.parseLong(arguments.text("--seed", ""))
          : Soup.randomSeed();
    } catch (NumberFormatException e) {
      throw arguments.malformed("--seed", "a whole number of 64 bits");
    }
  }
}
