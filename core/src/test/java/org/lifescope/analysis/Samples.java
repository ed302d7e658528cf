package org.lifescope.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import org.lifescope.analysis.Identity.CensusEntry;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;

/** Patterns and shorthand for the tests of the analysis. */
public final class Samples {
  public static final Pattern BLOCK = rle("2o$2o!");

  /** Heads south-east. */
  public static final Pattern GLIDER = rle("bo$2bo$3o!");

  public static final Pattern R_PENTOMINO = rle("b2o$2o$bo!");
  public static final Pattern GOSPER_GUN =
      rle(
          "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
              + "11bo3bo$12b2o!");

  /** Turns a search that would never end into a failure. */
  private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  private Samples() {}

  public static Pattern rle(String text) {
    try {
      return PatternFiles.parse(text, "sample").universe().pattern();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Pattern at(Pattern pattern, long x, long y) {
    return pattern.translate(BigInteger.valueOf(x), BigInteger.valueOf(y));
  }

  public static Identity identify(Pattern pattern) {
    return identify(Universe.of(pattern));
  }

  public static Identity identify(Pattern pattern, String rule) {
    return identify(Universe.of(pattern).withRule(Rule.parse(rule)));
  }

  public static Identity identify(Universe universe) {
    try (Engine engine = Engine.create()) {
      return Identifier.identify(universe, engine, Progress.NONE, TIME_LIMIT);
    }
  }

  public static Universe after(Universe universe, long generations) {
    try (Engine engine = Engine.create()) {
      return engine.advance(universe, generations);
    }
  }

  public static Map<String, Long> censusByName(Identity identity) {
    return identity.census().stream()
        .collect(Collectors.toMap(CensusEntry::name, CensusEntry::count));
  }
}
