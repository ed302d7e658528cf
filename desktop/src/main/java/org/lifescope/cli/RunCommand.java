package org.lifescope.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import org.lifescope.cli.terminal.ProgressLine;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.cli.terminal.UniverseReport;
import org.lifescope.engine.Engine;
import org.lifescope.engine.MemoryLimitException;
import org.lifescope.engine.Summary;
import org.lifescope.format.Format;
import org.lifescope.format.PatternFile;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.MemoryPlan;
import org.lifescope.rule.Family;
import org.lifescope.script.comments.ScriptedDescription;

/** {@code lifescope run}. */
final class RunCommand implements Subcommand {
  @Override
  public void describe(Syntax syntax) {
    syntax.description("Advance a pattern, report on it, and save or convert it.");
    syntax.examples(
        "  lifescope run r-pentomino.rle -g 1103",
        "  lifescope run gun.rle -g " + Syntax.power(2, 100) + " -o later.mc.gz",
        "  lifescope run soup.rle --rule B36/S23:T100,100 -g 1e12 --json",
        "  echo xq4_153 | lifescope run - -o glider.cells");
    syntax.generations();
    syntax.output(
        "Save the result as " + Format.writableExtensions() + ", each also with .gz.",
        /* required= */ false);
    syntax.option("--rule", "R", "Run under this rule and grid instead of the file's.");
    EngineOptions.describe(syntax);
    syntax.json();
    InputFile.describe(syntax);
    syntax.flag("--force", "Let OUT replace a FILE that was loaded with loss.");
  }

  @Override
  public void run(Arguments arguments, Terminal terminal) throws IOException {
    BigInteger generations = arguments.count("-g");
    Engine.Builder settings =
        EngineOptions.read(arguments, MemoryPlan.ofHeap().subcommandEngineBytes());
    Path out = arguments.has("-o") ? OutputCheck.patternFile(arguments) : null;
    InputFile input = InputFile.read(arguments, terminal);
    PatternFile file = input.file();
    Universe start = input.universe();
    if (out != null) {
      OutputCheck.checkHolds(out, start.rule());
      checkNothingIsLost(arguments, file, out);
      terminal.deferInterrupts();
    }
    if (out == null && start.rule().family() == Family.TWO_STATE) {
      summarize(start, generations, settings, arguments.has("--json"), terminal);
      return;
    }

    Universe reached;
    String whyStopped;
    try (Engine engine = settings.build()) {
      reached =
          engine.advance(start, generations, ProgressLine.ofJump(terminal, start, generations));
      whyStopped = interruptedAt(reached.generation());
    } catch (MemoryLimitException e) {
      reached = e.reached();
      whyStopped = String.valueOf(e.getMessage());
    }
    ResultFile result =
        out == null ? null : new ResultFile(reached, ScriptedDescription.of(file), out, terminal);
    BigInteger left = start.generation().add(generations).subtract(reached.generation());
    if (left.signum() > 0) {
      String kept =
          result == null
              ? ""
              : "; kept in "
                  + result.keep("partial", whyStopped)
                  + ": run that with -g "
                  + left
                  + (reached.rule().family().hasMarkings() ? " --markings" : "")
                  + " to go on";
      throw new IOException(whyStopped + kept);
    }
    UniverseReport.print(reached, arguments.has("--json"), terminal);
    if (result != null) {
      result.save();
    }
  }

  /** A summary spares the engine from building the final pattern, and has no count of states. */
  private static void summarize(
      Universe start,
      BigInteger generations,
      Engine.Builder settings,
      boolean asJson,
      Terminal terminal)
      throws IOException {
    Summary summary;
    try (Engine engine = settings.build()) {
      summary =
          engine.summarize(start, generations, ProgressLine.ofJump(terminal, start, generations));
    }
    if (!summary.generation().equals(start.generation().add(generations))) {
      throw new IOException(interruptedAt(summary.generation()));
    }
    UniverseReport.print(start.rule(), summary, asJson, terminal);
  }

  private static String interruptedAt(BigInteger generation) {
    return "interrupted at generation " + generation;
  }

  private static void checkNothingIsLost(Arguments arguments, PatternFile file, Path out)
      throws IOException {
    if (file.isLossy() && !arguments.has("--force") && InputFile.isSameFile(arguments, out)) {
      String advice = "choose another name or add --force";
      throw new IOException(out + ": not replaced, since it was loaded with loss; " + advice);
    }
  }
}
