package org.lifescope.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.lifescope.analysis.Identity.CensusEntry;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;

/** Patterns and shorthand for the tests of this package. */
final class Samples {
  static final Pattern BLOCK = rle("2o$2o!");

  /** Heads south-east. */
  static final Pattern GLIDER = rle("bo$2bo$3o!");

  static final Pattern R_PENTOMINO = rle("b2o$2o$bo!");
  static final Pattern GOSPER_GUN =
      rle(
          "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
              + "11bo3bo$12b2o!");

  /** Turns a search that would never end into a failure. */
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

  private Samples() {}

  static Pattern rle(String text) {
    try {
      return PatternFiles.parse(text, "sample").universe().pattern();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Pattern at(Pattern pattern, long x, long y) {
    return pattern.translate(BigInteger.valueOf(x), BigInteger.valueOf(y));
  }

  static Identity identify(Pattern pattern) {
    return identify(Universe.of(pattern));
  }

  static Identity identify(Pattern pattern, String rule) {
    return identify(Universe.of(pattern).withRule(Rule.parse(rule)));
  }

  static Identity identify(Universe universe) {
    long startNanos = System.nanoTime();
    Progress patience =
        new Progress() {
          @Override
          public boolean isCancelled() {
            return System.nanoTime() - startNanos > PATIENCE_NANOS;
          }
        };
    try (Engine engine = Engine.create()) {
      return Identifier.identify(universe, engine, patience);
    }
  }

  static Universe after(Universe universe, long generations) {
    try (Engine engine = Engine.create()) {
      return engine.advance(universe, generations);
    }
  }

  static Map<String, Long> censusByName(Identity identity) {
    return identity.census().stream()
        .collect(Collectors.toMap(CensusEntry::name, CensusEntry::count));
  }
}
