package org.lifescope.cli;

import static java.math.BigInteger.ONE;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.lifescope.analysis.Matches;
import org.lifescope.analysis.Needle;
import org.lifescope.cli.terminal.ProgressLine;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.engine.Engine;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.library.Entry;
import org.lifescope.library.Library;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.MemoryPlan;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.text.Numbers;

/** {@code lifescope find}. */
final class FindCommand implements Subcommand {
  private static final int MOST_IN_JSON = 1000;
  private static final int MOST_IN_TEXT = 20;
  private static final Map<String, String> SHORT_NAMES =
      Map.of(
          "lwss",
          "lightweight spaceship",
          "mwss",
          "middleweight spaceship",
          "hwss",
          "heavyweight spaceship");

  @Override
  public void describe(Syntax syntax) {
    syntax.description(
        "Count the isolated copies of a small pattern, in any orientation and phase.");
    syntax.examples(
        "  lifescope find gemini.mc.gz glider",
        "  lifescope find acorn.rle needle.rle -g 5206 --json",
        "  lifescope find soup.rle xs6_696 -g 1e6");
    syntax.generations();
    syntax.option("--rule", "R", "Use this rule and grid instead of the file's.");
    EngineOptions.describe(syntax);
    syntax.json();
    InputFile.describe(syntax);
    syntax.file(1, "NEEDLE", "What to look for: a file, a name such as glider, or an apgcode.");
  }

  @Override
  public void run(Arguments arguments, Terminal terminal) throws IOException {
    BigInteger generations = arguments.count("-g");
    Engine.Builder settings =
        EngineOptions.read(arguments, MemoryPlan.ofHeap().subcommandEngineBytes());
    Path source = arguments.secondFile();
    if (InputFile.isStandardInput(source) && InputFile.isStandardInput(arguments.file())) {
      throw new UsageException("FILE and NEEDLE cannot both be standard input");
    }
    Universe start = InputFile.read(arguments, terminal).universe();
    Universe cells = readNeedle(source, start, arguments, terminal);
    Needle needle;
    Universe reached;
    try (Engine engine = settings.build()) {
      try {
        needle = Needle.of(cells, engine);
      } catch (IllegalArgumentException | LimitException e) {
        throw new IOException(source + ": " + e.getMessage(), e);
      }
      reached =
          engine.advance(start, generations, ProgressLine.ofJump(terminal, start, generations));
    }
    Matches matches = needle.findIn(reached.pattern());
    if (arguments.has("--json")) {
      terminal.printJson(fields(matches));
    } else {
      print(matches, terminal);
    }
  }

  /** Returns the needle's cells under the rule of the pattern that is searched. */
  private static Universe readNeedle(
      Path source, Universe searched, Arguments arguments, Terminal terminal) throws IOException {
    Rule rule = searched.rule().withGrid(Grid.UNBOUNDED);
    ReadOptions options =
        ReadOptions.DEFAULT
            .withRules(RuleOptions.search(arguments).knowing(rule))
            .withStandInRule(rule)
            .withMarkings(true);
    PatternFile file = read(source, options, terminal);
    file.notices().forEach(notice -> terminal.notice(source + ": " + notice));
    return file.universe().convertedTo(rule);
  }

  private static PatternFile read(Path source, ReadOptions options, Terminal terminal)
      throws IOException {
    if (InputFile.isStandardInput(source)) {
      return PatternFiles.read(terminal.in(), "standard input", options);
    }
    if (Files.exists(source) && !Files.isDirectory(source)) {
      return PatternFiles.read(source, options);
    }
    String text = source.toString();
    Optional<Entry> classic =
        Library.classic(SHORT_NAMES.getOrDefault(text.toLowerCase(Locale.ROOT), text));
    if (classic.isPresent()) {
      return classic.get().read(options.rules());
    }
    if (text.matches("x[spq]\\d+_\\w+")) {
      return PatternFiles.parse(text, text, options);
    }
    throw new IOException(
        "the needle \""
            + text
            + "\" is not a file, an apgcode such as xs4_33, or a name such as glider or beehive");
  }

  private static Map<String, Object> fields(Matches matches) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("count", matches.count());
    fields.put(
        "matches",
        matches.leftmost(MOST_IN_JSON).stream()
            .map(box -> new TreeMap<>(Map.of("left", box.left(), "top", box.top())))
            .toList());
    return fields;
  }

  private static void print(Matches matches, Terminal terminal) {
    terminal.print(
        Numbers.exact(matches.count()) + (matches.count().equals(ONE) ? " copy" : " copies"));
    List<Box> listed = matches.leftmost(MOST_IN_TEXT);
    listed.forEach(box -> terminal.print("  left " + box.left() + ", top " + box.top()));
    BigInteger more = matches.count().subtract(BigInteger.valueOf(listed.size()));
    if (more.signum() > 0) {
      terminal.print("  and " + Numbers.exact(more) + " more");
    }
  }
}
