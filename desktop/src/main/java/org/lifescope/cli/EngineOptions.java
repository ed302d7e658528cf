package org.lifescope.cli;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifescope.engine.Algorithm;
import org.lifescope.engine.Engine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The options --engine, --memory and --threads. */
final class EngineOptions {
  private static final int MAX_THREADS = 256;
  private static final long LEAST_MEMORY_BYTES = 1 << 20;

  private EngineOptions() {}

  static void describe(CommandSpec spec) {
    spec.addOption(
        Options.text("--engine", "E", "One of ${COMPLETION-CANDIDATES}. Default: auto.")
            .completionCandidates(algorithmNames())
            .build());
    spec.addOption(
        Options.text("--memory", "SIZE", "The engine's memory cap, such as 512m or 2g.").build());
    spec.addOption(Options.text("--threads", "N", "Default: one for each core.").build());
  }

  static Engine.Builder read(ParseResult arguments, long defaultBytes) {
    Engine.Builder engine = Engine.builder().memoryBytes(defaultBytes);
    if (arguments.hasMatchedOption("--engine")) {
      engine.algorithm(algorithm(arguments.matchedOptionValue("--engine", "")));
    }
    if (arguments.hasMatchedOption("--memory")) {
      engine.memoryBytes(bytes(arguments.matchedOptionValue("--memory", "")));
    }
    if (arguments.hasMatchedOption("--threads")) {
      engine.threads(threads(Options.count(arguments, "--threads", BigInteger.ZERO)));
    }
    return engine;
  }

  private static List<String> algorithmNames() {
    List<String> names = new ArrayList<>();
    for (Algorithm algorithm : Algorithm.values()) {
      names.add(algorithm.name().toLowerCase(Locale.ROOT));
    }
    return names;
  }

  private static Algorithm algorithm(String name) {
    for (Algorithm algorithm : Algorithm.values()) {
      if (algorithm.name().equalsIgnoreCase(name)) {
        return algorithm;
      }
    }
    throw new UsageException(
        "--engine: \"" + name + "\" is not one of " + String.join(", ", algorithmNames()));
  }

  private static long bytes(String size) {
    Matcher matcher =
        Pattern.compile("(\\d{1,18}(?:\\.\\d{1,18})?) ?(?:([kmgt])i?)?b?")
            .matcher(size.toLowerCase(Locale.ROOT));
    if (matcher.matches()) {
      int unit = matcher.group(2) == null ? 0 : "kmgt".indexOf(matcher.group(2)) + 1;
      long bytes = (long) Math.scalb(Double.parseDouble(matcher.group(1)), 10 * unit);
      if (bytes >= LEAST_MEMORY_BYTES) {
        return bytes;
      }
    }
    throw new UsageException(
        "--memory: \"" + size + "\" is not a size of 1m or more, such as 512m or 2g");
  }

  private static int threads(BigInteger count) {
    if (count.signum() <= 0 || count.compareTo(BigInteger.valueOf(MAX_THREADS)) > 0) {
      throw new UsageException("--threads must be from 1 to " + MAX_THREADS);
    }
    return count.intValue();
  }
}
