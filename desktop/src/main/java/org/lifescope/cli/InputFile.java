package org.lifescope.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lifescope.cli.terminal.Terminal;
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

/** The pattern that a subcommand reads: FILE and --entry. */
final class InputFile {
  private InputFile() {}

  static void describe(Syntax syntax) {
    syntax.file("A pattern in any format, or - for standard input.", /* required= */ true);
    syntax.option("--entry", "NAME", "The pattern to take from a zip that holds several.");
  }

  /**
   * Reads the pattern, and shows the reader's notices. If the file names a rule that is not known,
   * --rule stands in for it.
   */
  static PatternFile read(Arguments arguments, Terminal terminal) throws IOException {
    Path path = arguments.file();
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
      String lost =
          Numbers.brief(outside) + " of the pattern's " + Phrases.cells(pattern.population());
      String place = "the grid " + grid + " is centred on (0, 0)";
      terminal.notice(place + " and leaves out " + lost + ", which the first generation drops");
    }
  }

  /** Says how a valid --rule was understood, if other programs would read it differently. */
  static void showRuleNotices(Arguments arguments, Terminal terminal) {
    if (arguments.has("--rule")) {
      for (String notice : Rule.notices(arguments.text("--rule", ""))) {
        terminal.notice("--rule: " + notice);
      }
    }
  }

  private static ReadOptions options(Arguments arguments, boolean standardInput)
      throws IOException {
    ReadOptions options = ReadOptions.DEFAULT;
    if (arguments.has("--entry")) {
      if (standardInput) {
        throw new UsageException("--entry needs a zip file, not standard input");
      }
      options = options.withEntry(arguments.text("--entry", ""));
    }
    return arguments.has("--rule") ? options.withStandInRule(arguments.rule(Rule.LIFE)) : options;
  }

  private static String standInAdvice(Arguments arguments, UnknownRuleException refusal) {
    String option = "--rule R" + refusal.gridSuffix();
    return arguments.parsed().commandSpec().findOption("--rule") != null
        ? "say which rule it is with " + option
        : "convert it first with: lifescope run FILE " + option + " -o OUT";
  }

  /** Tells whether FILE is {@code other}, under any name. */
  static boolean isSameFile(Arguments arguments, Path other) throws IOException {
    Path path = arguments.file();
    return !isStandardInput(path) && Files.exists(other) && Files.isSameFile(path, other);
  }

  static boolean isStandardInput(Path path) {
    return path.toString().equals("-");
  }
}
