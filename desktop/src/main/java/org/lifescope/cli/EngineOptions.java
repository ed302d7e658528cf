package org.lifescope.cli;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifescope.engine.Algorithm;
import org.lifescope.engine.Engine;

/** The options --engine, --memory and --threads. */
final class EngineOptions {
  private static final int MAX_THREADS = 256;
  private static final long MIN_MEMORY_BYTES = 1 << 20;

  private EngineOptions() {}

  static void describe(Syntax syntax) {
    syntax.choice("--engine", "E", algorithmNames(), "auto");
    syntax.option("--memory", "SIZE", "The engine's memory cap, such as 512m or 2g.");
    syntax.option("--threads", "N", "Default: one for each core.");
  }

  static Engine.Builder read(Arguments arguments, long defaultBytes) {
    Engine.Builder engine = Engine.builder();
    if (arguments.has("--engine")) {
      String name = arguments.choice("--engine", algorithmNames());
      engine.algorithm(Algorithm.valueOf(name.toUpperCase(Locale.ROOT)));
    }
    engine.memoryBytes(arguments.has("--memory") ? memoryBytes(arguments) : defaultBytes);
    if (arguments.has("--threads")) {
      engine.threads(threads(arguments.count("--threads")));
    }
    return engine;
  }

  private static List<String> algorithmNames() {
    List<String> names = new ArrayList<>();
    for (Algorithm algorithm : Algorithm.values()) {
      names.add(Arguments.asWord(algorithm.name()));
    }
    return names;
  }

  private static long memoryBytes(Arguments arguments) {
    Matcher matcher =
        Pattern.compile("(\\d{1,18}(?:\\.\\d{1,18})?) ?(?:([kmgt])i?)?b?")
            .matcher(arguments.text("--memory", "").toLowerCase(Locale.ROOT));
    if (matcher.matches()) {
      int unit = matcher.group(2) == null ? 0 : "kmgt".indexOf(matcher.group(2)) + 1;
      long bytes = (long) Math.scalb(Double.parseDouble(matcher.group(1)), 10 * unit);
      if (bytes >= MIN_MEMORY_BYTES) {
        return bytes;
      }
    }
    throw arguments.malformed("--memory", "a size of 1m or more, such as 512m or 2g");
  }

  private static int threads(BigInteger count) {
    if (count.signum() <= 0 || count.compareTo(BigInteger.valueOf(MAX_THREADS)) > 0) {
      throw new UsageException("--threads must be from 1 to " + MAX_THREADS);
    }
    return count.intValue();
  }
}
