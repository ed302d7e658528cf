package org.lifescope.cli;

import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.format.SeveralPatternsException;
import org.lifescope.format.UnknownRuleException;
import org.lifescope.pattern.Pattern;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.session.GridFit;
import org.lifescope.text.Numbers;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The pattern that a subcommand reads: FILE and --entry. */
final class Input {
  private Input() {}

  static void describe(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel("FILE")
            .type(File.class)
            .arity("1")
            .required(true)
            .description("A pattern in any format, or - for standard input.")
            .build());
    spec.addOption(
        Options.text("--entry", "NAME", "The pattern to take from a zip that holds several.")
            .build());
  }

  /**
   * Reads the pattern, and shows what its reader has to say. Where the subcommand was given --rule,
   * that stands in for a name that is not known.
   */
  static PatternFile read(ParseResult arguments, Terminal terminal) throws IOException {
    Path path = path(arguments);
    ReadOptions options = options(arguments, isStandardInput(path));
    PatternFile file;
    try {
      file =
          isStandardInput(path)
              ? PatternFiles.read(terminal.in(), "standard input", options)
              : PatternFiles.read(path, options);
    } catch (SeveralPatternsException e) {
      throw new IOException(e.getMessage() + " (with --entry NAME)", e);
    } catch (UnknownRuleException e) {
      throw new IOException(e.getMessage() + "; " + standInAdvice(arguments, e), e);
    }
    for (String notice : file.notices()) {
      terminal.notice(notice);
    }
    showRuleNotices(arguments, terminal);
    Rule given = options.standInRule().orElse(null);
    Grid grid = file.universe().rule().grid();
    if (given != null && grid.isBounded() && !given.grid().isBounded()) {
      terminal.notice("--rule has no grid, so the file's is not used; add " + grid + " to keep it");
    }
    warnOfCellsOutside(given != null ? given.grid() : grid, file.universe().pattern(), terminal);
    return file;
  }

  private static void warnOfCellsOutside(Grid grid, Pattern pattern, Terminal terminal) {
    BigInteger outside = grid.isBounded() ? GridFit.countOutside(grid, pattern) : BigInteger.ZERO;
    if (outside.signum() > 0) {
      terminal.notice(
          "the grid "
              + grid
              + " is centred on (0, 0) and leaves out "
              + Numbers.brief(outside)
              + " of the pattern's "
              + Phrases.cells(pattern.population())
              + ", which the first generation drops");
    }
  }

  /** Says which rule a valid --rule was taken for, if other programs take it for another. */
  static void showRuleNotices(ParseResult arguments, Terminal terminal) {
    if (arguments.hasMatchedOption("--rule")) {
      for (String notice : Rule.notices(arguments.matchedOptionValue("--rule", ""))) {
        terminal.notice("--rule: " + notice);
      }
    }
  }

  private static ReadOptions options(ParseResult arguments, boolean standardInput)
      throws IOException {
    ReadOptions options = ReadOptions.DEFAULT;
    if (arguments.hasMatchedOption("--entry")) {
      if (standardInput) {
        throw new UsageException("--entry needs a zip file, not standard input");
      }
      options = options.withEntry(arguments.matchedOptionValue("--entry", ""));
    }
    return arguments.hasMatchedOption("--rule")
        ? options.withStandInRule(Options.rule(arguments, Rule.LIFE))
        : options;
  }

  private static String standInAdvice(ParseResult arguments, UnknownRuleException refusal) {
    String option = "--rule R" + refusal.gridSuffix();
    return arguments.commandSpec().findOption("--rule") != null
        ? "say which rule it is with " + option
        : "convert it first with: lifescope run FILE " + option + " -o OUT";
  }

  /** Tells whether FILE is {@code other}, under any name. */
  static boolean isSameFile(ParseResult arguments, Path other) throws IOException {
    Path path = path(arguments);
    return !isStandardInput(path) && Files.exists(other) && Files.isSameFile(path, other);
  }

  static boolean isStandardInput(Path path) {
    return path.toString().equals("-");
  }

  private static Path path(ParseResult arguments) throws IOException {
    return Options.path(arguments.matchedPositional(0).getValue());
  }
}
