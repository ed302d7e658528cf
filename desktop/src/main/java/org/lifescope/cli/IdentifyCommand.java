package org.lifescope.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.lifescope.analysis.Identifier;
import org.lifescope.analysis.Identity;
import org.lifescope.analysis.Identity.CensusEntry;
import org.lifescope.analysis.Identity.Cutoff;
import org.lifescope.analysis.Identity.Kind;
import org.lifescope.cli.terminal.ProgressLine;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.MemoryPlan;

/** {@code lifescope identify}. */
final class IdentifyCommand implements Subcommand {
  private static final String DEFAULT_TIMEOUT_SECONDS = "120";

  @Override
  public void describe(Syntax syntax) {
    syntax.description("Say what a pattern does: repeat, travel, die, settle or grow.");
    syntax.examples(
        "  lifescope identify acorn.rle",
        "  lifescope identify caterpillar.mc.gz --json",
        "  lifescope identify gemini.mc.gz --timeout 3600");
    String timeout = "When to give up. Default: " + DEFAULT_TIMEOUT_SECONDS + ".";
    syntax.option("--timeout", "SECONDS", timeout);
    syntax.option("--rule", "R", "Use this rule and grid instead of the file's.");
    EngineOptions.describe(syntax);
    syntax.json();
    InputFile.describe(syntax);
  }

  @Override
  public void run(Arguments arguments, Terminal terminal) throws IOException {
    Duration timeLimit = timeLimit(arguments);
    Engine.Builder settings =
        EngineOptions.read(arguments, MemoryPlan.ofHeap().subcommandIdentifyBytes());
    Universe universe = InputFile.read(arguments, terminal).universe();
    terminal.deferInterrupts();
    Identity identity;
    try (Engine engine = settings.build()) {
      ProgressLine progress = ProgressLine.ofSearch(terminal, universe.generation());
      identity = Identifier.identify(universe, engine, progress, timeLimit);
    }
    if (arguments.has("--json")) {
      terminal.printJson(fields(identity));
    } else {
      print(identity, terminal);
    }
  }

  private static Duration timeLimit(Arguments arguments) {
    double seconds;
    try {
      seconds = new BigDecimal(arguments.text("--timeout", DEFAULT_TIMEOUT_SECONDS)).doubleValue();
    } catch (NumberFormatException e) {
      seconds = 0;
    }
    if (seconds <= 0) {
      throw arguments.malformed("--timeout", "a positive number of seconds");
    }
    return Duration.ofNanos((long) (seconds * 1e9));
  }

  private static Map<String, Object> fields(Identity identity) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("kind", identity.kind().label());
    identity.period().ifPresent(period -> fields.put("period", period));
    if (identity.period().isPresent() && identity.kind() != Kind.GROWS) {
      fields.put("dx", identity.dx());
      fields.put("dy", identity.dy());
    }
    identity.speed().ifPresent(speed -> fields.put("speed", speed));
    identity.growth().ifPresent(kind -> fields.put("growth", kind.name().toLowerCase(Locale.ROOT)));
    fields.put("generation", identity.generation());
    fields.put("population", identity.population());
    identity.apgcode().ifPresent(code -> fields.put("apgcode", code));
    identity.name().ifPresent(name -> fields.put("name", name));
    if (identity.kind() == Kind.SETTLES) {
      Map<String, Long> census = new LinkedHashMap<>();
      identity.census().forEach(entry -> census.put(entry.apgcode(), entry.count()));
      fields.put("census", census);
    }
    if (identity.cutoff().equals(Optional.of(Cutoff.TIMED_OUT))) {
      fields.put("timedOut", true);
    }
    fields.put("summary", identity.toString());
    return fields;
  }

  private static void print(Identity identity, Terminal terminal) {
    terminal.print(identity.headline());
    identity.details().forEach(terminal::print);
    for (CensusEntry entry : identity.census()) {
      String code = entry.name().equals(entry.apgcode()) ? "" : " (" + entry.apgcode() + ")";
      terminal.print(String.format(Locale.ROOT, "%,8d  %s%s", entry.count(), entry.name(), code));
    }
  }
}
