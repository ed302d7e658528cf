package org.lifescope.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;
import org.lifescope.testing.Cell;
import org.lifescope.testing.Golly;

/** Runs that are beyond the naive oracle: their tables grow to many pages, and are collected. */
class LargeRunTest {
  private static final int GENERATIONS = 3000;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"HASHLIFE, 1, 12", "HASHLIFE, 16, 12", "HASHLIFE, 3, 200", "AUTO, 16, 12"})
  void soupEndsAsInGolly(Algorithm algorithm, int threads, long megabytes) throws IOException {
    Universe start = Universe.of(Cell.patternOf(Cell.soup(new Random(1), -99, 7, 600, 600)));
    Path file = folder.resolve("soup.rle");
    PatternFiles.write(start, Description.NONE, file);
    Golly.Figures expected = new Golly("QuickLife", file).figuresAfter(1, GENERATIONS);

    Engine.Builder settings = Engine.builder().algorithm(algorithm).threads(threads);
    try (Engine engine = settings.memoryBytes(megabytes << 20).build()) {
      Universe end = engine.advance(start, GENERATIONS);
      assertEquals(
          expected,
          new Golly.Figures(end.generation(), end.pattern().population(), end.pattern().bounds()));
    }
  }
}
