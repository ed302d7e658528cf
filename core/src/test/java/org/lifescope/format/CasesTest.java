package org.lifescope.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/** Small files as people save and paste them. The table's figures come from Golly. */
class CasesTest {
  static final Path FOLDER = Path.of("src/test/resources/cases");
  private static final int FIRST_FIGURE = 3;

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/cases/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void rowHolds(ArgumentsAccessor row) throws IOException {
    Path file = FOLDER.resolve(row.getString(0));
    if (row.getString(1).equals("error")) {
      assertThatThrownBy(() -> PatternFiles.read(file))
          .isInstanceOf(FormatException.class)
          .hasMessageMatching("\\Q" + file + "\\E:\\d+: [ -~]+");
      return;
    }
    Universe start = PatternFiles.read(file).universe();
    try (InputStream in = Files.newInputStream(file)) {
      assertThat(PatternFiles.read(in, "stream").universe()).isEqualTo(start);
    }
    try (Engine engine = Engine.create()) {
      Pattern end = engine.advance(start, row.getLong(2)).pattern();
      Box box = end.bounds();
      List<?> figures = List.of(end.population(), box.width(), box.height(), box.left(), box.top());
      for (int i = 0; i < figures.size(); i++) {
        String expected = row.getString(FIRST_FIGURE + i);
        if (!expected.equals("-")) {
          assertThat(figures.get(i)).as("figure %d", i).hasToString(expected);
        }
      }
    }
  }
}
