package org.lifescope.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.engine.MemoryLimitException;
import org.lifescope.engine.Progress;
import org.lifescope.engine.Summary;
import org.lifescope.format.PatternFile;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.MemoryPlan;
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
            "  lifescope run gun.rle -g " + Options.power(2, 100) + " -o later.mc.gz",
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
    Engine.Builder settings =
        EngineOptions.read(arguments, MemoryPlan.ofHeap().subcommandEngineBytes());
    Path out = output(arguments);
    PatternFile file = Input.read(arguments, terminal);
    if (out != null) {
      checkNothingIsLost(arguments, file, out);
      terminal.deferInterrupts();
    }
    Universe start = file.universe().withRule(Options.rule(arguments, file.universe().rule()));
    BigInteger goal = start.generation().add(generations);

    Progress progress = ProgressLine.ofJump(terminal, start.generation(), goal);
    if (out == null) {
      Summary summary;
      try (Engine engine = settings.build()) {
        summary = engine.summarize(start, generations, progress);
      }
      if (!summary.generation().equals(goal)) {
        throw new IOException(interruptedAt(summary.generation()));
      }
      Figures.print(start.rule(), summary, Options.wantsJson(arguments), terminal);
      return;
    }

    Universe reached;
    String stop;
    try (Engine engine = settings.build()) {
      reached = engine.advance(start, generations, progress);
      stop = interruptedAt(reached.generation());
    } catch (MemoryLimitException e) {
      reached = e.reached();
      stop = String.valueOf(e.getMessage());
    }
    ResultFile result = new ResultFile(reached, file.description(), out, terminal);
    if (!reached.generation().equals(goal)) {
      throw new IOException(keep(result, stop, goal.subtract(reached.generation())));
    }
    Figures.print(start.rule(), Summary.of(reached), Options.wantsJson(arguments), terminal);
    result.save();
  }

  private static String interruptedAt(BigInteger generation) {
    return "interrupted at generation " + generation;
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

  /** Saves an unfinished run, and adds to the reason for its stop how to go on. */
  private static String keep(ResultFile unfinished, String stop, BigInteger generationsLeft)
      throws IOException {
    Path partial = unfinished.keep("partial", stop);
    return stop + "; kept in " + partial + ": run that with -g " + generationsLeft + " to go on";
  }
}
