package org.lifescope.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.engine.Algorithm;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.testing.Cell;
import org.lifescope.testing.States;

/** Small files under rules of many states. The table's figures come from Golly. */
class StateCasesTest {
  static final Path FOLDER = Path.of("src/test/resources/multistate");

  private static final ReadOptions MARKINGS = ReadOptions.DEFAULT.withMarkings(true);

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/multistate/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void rowHoldsUnderEveryAlgorithm(ArgumentsAccessor row) throws IOException {
    Path file = FOLDER.resolve(row.getString(0));
    if (row.getString(1).equals("error")) {
      assertThatThrownBy(() -> PatternFiles.read(file, MARKINGS))
          .isInstanceOf(FormatException.class)
          .hasMessageMatching("\\Q" + file + "\\E:\\d+: [ -~]+");
      return;
    }
    Universe start = PatternFiles.read(file, MARKINGS).universe();
    for (Algorithm algorithm : Algorithm.values()) {
      try (Engine engine = Engine.builder().algorithm(algorithm).build()) {
        Pattern end = engine.advance(start, row.getLong(2)).pattern();
        assertThat(end.population()).hasToString(row.getString(3));
        assertThat(end.bounds())
            .isEqualTo(Box.of(row.getLong(4), row.getLong(5), row.getLong(6), row.getLong(7)));
        assertThat(end.populationByState().toString().replaceAll("[{} ]", "").replace('=', ':'))
            .isEqualTo(row.getString(8));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ltl.rle, Larger than Life",
    "hrot.rle, Larger than Life",
    "bad-table.rle, CaseBroken.rule:10: the transition has 5 entries",
    "bad-missing-rule.rle, CaseAbsent",
    "bad-state.rle, bad-state.rle:3: the rule CaseWire has no state 4"
  })
  void refusalNamesTheCause(String file, String cause) {
    assertThatThrownBy(() -> PatternFiles.read(FOLDER.resolve(file))).hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"life-history.rle", "life-super.rle"})
  void markingsAreDroppedUnlessAskedFor(String name) throws IOException {
    PatternFile marked = PatternFiles.read(FOLDER.resolve(name), MARKINGS);
    Map<Cell, Integer> live = States.mapOf(marked.universe().pattern());
    live.values().removeIf(state -> state % 2 == 0);
    PatternFile plain = PatternFiles.read(FOLDER.resolve(name));
    assertThat(plain.universe()).isEqualTo(Universe.of(Cell.patternOf(live.keySet())));
    assertThat(plain.isLossy()).isTrue();
    assertThat(marked.isLossy()).isFalse();
    assertThat(marked.notices()).isEmpty();
  }

  @Test
  void markingsOnABaseThatCannotHaveThemAreDroppedWithTheReason() throws IOException {
    PatternFile file =
        PatternFiles.parse("x = 2, y = 1, rule = B03/S23History\nAB!", "file", MARKINGS);
    assertThat(file.universe().rule()).hasToString("B03/S23");
    assertThat(file.notices()).anyMatch(notice -> notice.contains("B0 and without S8"));
  }

  @ParameterizedTest
  @CsvSource({"/2/3, 0", "WireWorld, 0", "Life, 7", "LifeHistory, 7"})
  void aLateExtensionIsHeededOnlyForTwoStatesAndMarkings(String rule, int figure)
      throws IOException {
    PatternFile file =
        PatternFiles.parse(
            "#C First\n#CXRLE Pos=7,7 Gen=7\nx = 1, y = 1, rule = " + rule + "\nA!",
            "file",
            MARKINGS);
    assertThat(file.universe().pattern().bounds()).isEqualTo(Box.of(figure, figure, 1, 1));
    assertThat(file.universe().generation()).isEqualTo(figure);
    assertThat(file.notices()).hasSize(figure == 0 ? 1 : 0);
  }

  @Test
  void mcellsOwnHistoryTableIsLifeHistory() throws IOException {
    String start =
        "#MCell 4.20\n#GAME Rules table\n#RULE 1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";
    Universe plain = PatternFiles.parse(start + "\n#L ABCE", "file", MARKINGS).universe();
    Universe longer = PatternFiles.parse(start + ",0\n#L ABECH", "file", MARKINGS).universe();
    assertThat(longer.rule()).hasToString("LifeHistory");
    assertThat(longer.pattern())
        .isEqualTo(plain.pattern().union(Pattern.builder().add(4, 0, 4).build()));
  }
}
