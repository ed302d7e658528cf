package org.lifescope.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.editing.GridFit;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.format.RuleSearch;
import org.lifescope.format.SeveralPatternsException;
import org.lifescope.format.UnknownRuleException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.rule.UnknownNameException;
import org.lifescope.text.Numbers;

/**
 * The pattern that a subcommand reads, from FILE and the options that go with it.
 *
 * @param universe the file's, under the rule of --rule if that was given
 */
record InputFile(PatternFile file, Universe universe) {
  static void describe(Syntax syntax) {
    syntax.file(0, "FILE", "A pattern in any format, or - for standard input.");
    syntax.option("--entry", "NAME", "The pattern to take from a zip that holds several.");
    RuleOptions.describeFolders(syntax);
    syntax.flag(
        "--markings", "Keep every state of a History or Super file, not just its live cells.");
  }

  /**
   * Reads the pattern, and shows the reader's notices. If the file names a rule that is not known,
   * --rule stands in for it.
   */
  static InputFile read(Arguments arguments, Terminal terminal) throws IOException {
    Path path = arguments.file();
    RuleSearch rules = RuleOptions.search(arguments);
    RuleSearch nearby = isStandardInput(path) ? rules : rules.beside(path);
    ReadOptions options = options(arguments, isStandardInput(path)).withRules(rules);
    PatternFile file;
    try {
      file = readFile(path, withStandIn(options, arguments.text("--rule", ""), nearby), terminal);
    } catch (UnknownRuleException e) {
      if (arguments.has("--rule")) {
        RuleOptions.rule(arguments, nearby, terminal); // This says why it could not stand in.
      }
      throw new IOException(e.getMessage() + "; " + standInAdvice(arguments, e), e);
    }
    for (String notice : file.notices()) {
      terminal.notice(notice);
    }
    Universe universe = file.universe();
    if (arguments.has("--rule")) {
      // A file comes before the pattern's own copy, so that an edited rule can be tried.
      boolean hasFile = universe.rule().file().flatMap(own -> nearby.find(own.name())).isPresent();
      RuleSearch search = hasFile ? nearby : nearby.knowing(universe.rule());
      universe = underRule(universe, RuleOptions.rule(arguments, search, terminal), terminal);
    }
    warnOfCellsOutside(universe.rule().grid(), universe.pattern(), terminal);
    return new InputFile(file, universe);
  }

  private static PatternFile readFile(Path path, ReadOptions options, Terminal terminal)
      throws IOException {
    try {
      return isStandardInput(path)
          ? PatternFiles.read(terminal.in(), "standard input", options)
          : PatternFiles.read(path, options);
    } catch (SeveralPatternsException e) {
      throw new IOException(e.getMessage() + " (with --entry NAME)", e);
    }
  }

  /** A name that is unknown so far may yet be that of a rule that the file carries. */
  private static ReadOptions withStandIn(ReadOptions options, String rule, RuleSearch search)
      throws IOException {
    try {
      if (rule.isEmpty()) {
        return options;
      }
      Rule standIn = Rule.parse(rule, search);
      return options
          .withStandInRule(standIn)
          .withMarkings(options.keepsMarkings() || standIn.family().hasMarkings());
    } catch (UnknownNameException e) {
      return options;
    } catch (IllegalArgumentException e) {
      throw new IOException("--rule: " + e.getMessage(), e);
    }
  }

  private static Universe underRule(Universe loaded, Rule rule, Terminal terminal) {
    Grid grid = loaded.rule().grid();
    if (grid.isBounded() && !rule.grid().isBounded()) {
      terminal.notice("--rule has no grid, so the file's is not used; add " + grid + " to keep it");
    }
    Universe converted = loaded.convertedTo(rule);
    BigInteger changed = converted.pattern().xor(loaded.pattern()).population();
    if (changed.signum() > 0) {
      terminal.notice("--rule: " + Phrases.cells(changed) + " changed state to suit " + rule);
    }
    return converted;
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

  private static ReadOptions options(Arguments arguments, boolean standardInput) {
    ReadOptions options = ReadOptions.DEFAULT.withMarkings(arguments.has("--markings"));
    if (arguments.has("--entry")) {
      if (standardInput) {
        throw new UsageException("--entry needs a zip file, not standard input");
      }
      options = options.withEntry(arguments.text("--entry", ""));
    }
    return options;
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
