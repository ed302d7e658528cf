package org.lifescope.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.engine.MemoryLimitException;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code lifescope run}. */
final class RunCommand implements Subcommand {
  @Override
  public void describe(CommandSpec spec) {
    spec.usageMessage()
        .description("Advance a pattern, report on it, and save or convert it.")
        .footer(
            "  lifescope run r-pentomino.rle -g 1103",
            "  lifescope run gun.rle -g 2^100 -o later.mc.gz",
            "  lifescope run soup.rle --rule B36/S23:T100,100 -g 1e12 --json",
            "  echo xq4_153 | lifescope run - -o glider.cells");
    spec.addOption(Options.generations());
    spec.addOption(
        Options.output("Save the result as .rle, .mc, .cells or .lif, each also with .gz.")
            .build());
    spec.addOption(Options.rule("Run under this rule and grid instead of the file's."));
    EngineOptions.describe(spec);
    spec.addOption(Options.json());
    Input.describe(spec);
    spec.addOption(Options.flag("--force", "Let OUT replace a FILE that was loaded with loss."));
  }

  @Override
  public void run(ParseResult arguments, Terminal terminal) throws IOException {
    BigInteger generations = Options.generations(arguments);
    Engine.Builder settings = EngineOptions.read(arguments);
    Path out = output(arguments);
    PatternFile file = Input.read(arguments, terminal);
    if (out != null) {
      checkNothingIsLost(arguments, file, out);
      terminal.deferInterrupts();
    }
    Universe start = file.universe().withRule(Options.rule(arguments, file.universe().rule()));
    BigInteger goal = start.generation().add(generations);

    Universe reached;
    String stop;
    try (Engine engine = settings.build()) {
      reached =
          engine.advance(
              start, generations, ProgressLine.ofJump(terminal, start.generation(), goal));
      stop = "interrupted at generation " + reached.generation();
    } catch (MemoryLimitException e) {
      reached = e.reached();
      stop = String.valueOf(e.getMessage());
    }
    if (!reached.generation().equals(goal)) {
      throw new IOException(out == null ? stop : stop + keep(reached, goal, file, out));
    }
    if (out != null) {
      PatternFiles.write(reached, file.description(), out);
    }
    report(reached, Options.wantsJson(arguments), terminal);
  }

  private static @Nullable Path output(ParseResult arguments) throws IOException {
    if (!arguments.hasMatchedOption("-o")) {
      return null;
    }
    Path out = Options.output(arguments);
    Output.checkPatternFile(out);
    return out;
  }

  private static void checkNothingIsLost(ParseResult arguments, PatternFile file, Path out)
      throws IOException {
    if (file.isLossy()
        && !arguments.hasMatchedOption("--force")
        && Input.isSameFile(arguments, out)) {
      throw new IOException(
          out
              + ": not replaced, since it was loaded with loss; choose another name or add --force");
    }
  }

  /** Saves an unfinished run, and returns the end of a sentence that tells how to go on. */
  private static String keep(Universe reached, BigInteger goal, PatternFile file, Path out)
      throws IOException {
    Path partial = Output.spareBeside(out, "partial");
    PatternFiles.write(reached, file.description(), partial);
    return "; kept in "
        + partial
        + ": run that with -g "
        + goal.subtract(reached.generation())
        + " to go on";
  }

  private static void report(Universe universe, boolean asJson, Terminal terminal)
      throws IOException {
    Box bounds = universe.pattern().bounds();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("rule", universe.rule());
    fields.put("generation", universe.generation());
    fields.put("population", universe.pattern().population());
    fields.put("left", bounds.left());
    fields.put("top", bounds.top());
    fields.put("width", bounds.width());
    fields.put("height", bounds.height());
    if (asJson) {
      terminal.printJson(fields);
      return;
    }
    for (Map.Entry<String, Object> field : fields.entrySet()) {
      terminal.print(field.getKey() + " ".repeat(12 - field.getKey().length()) + field.getValue());
    }
  }
}
