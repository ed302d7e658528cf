package org.lifescope.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;

/** Files that load, but hold more or less than a two-state pattern. */
class NoticesTest {
  @Test
  void cleanFileHasNone() throws IOException {
    for (String text : Samples.ALL) {
      assertThat(parse(text).notices()).isEmpty();
      assertThat(parse(text).isLossy()).isFalse();
    }
  }

  @Test
  void doubleSpacedPictureIsPointedOut() throws IOException {
    for (String lineEnd : List.of("\n\n", "\n\r", "\r\n\r\n")) {
      assertThat(parse(String.join(lineEnd, ".O.", "..O", "OOO")).notices())
          .singleElement()
          .asString()
          .contains("double-spaced");
    }
    assertThat(parse("OO\nOO\n\nOO\nOO").notices()).isEmpty();
  }

  @Test
  void historyKeepsOddStates() throws IOException {
    PatternFile file = parse("x = 5, y = 1, rule = B36/S23History:T40,40\nABCDE!");
    assertThat(file.universe().rule()).isEqualTo(Rule.parse("B36/S23:T40,40"));
    assertThat(Cell.setOf(file.universe().pattern()))
        .containsOnly(new Cell(-2, 0), new Cell(0, 0), new Cell(2, 0));
    assertThat(file.notices()).singleElement().asString().contains("markings dropped");
    assertThat(file.isLossy()).isTrue();
  }

  @Test
  void suffixAloneMeansLife() throws IOException {
    for (String rule : List.of("History", "history:T0,0", "Super", "Life History")) {
      PatternFile file = parse("x = 5, y = 1, rule = " + rule + "\nABCDE!");
      assertThat(file.universe()).isEqualTo(Universe.of(Cell.picture("O.O.O")));
      assertThat(file.isLossy()).isTrue();
    }
  }

  @Test
  void disputedRuleIsNamedInEveryFormat() throws IOException {
    for (String text :
        List.of(
            "x = 1, y = 1, rule = %s\no!",
            "x = 1, y = 1, rule = %sHistory\nA!",
            "[M2]\n#R %s\n*$\n4 1 0 0 0",
            "!Rule: %s\nO",
            "#Life 1.06\n#R %s\n0 0",
            "#MCell 4\n#RULE %s\n#BOARD 9x9\n#L A")) {
      assertThat(parse(text.replace("%s", "Majority")).notices().get(0))
          .contains("taken as B5678/S45678");
      assertThat(parse(text.replace("%s", "B2a2/S23")).notices().get(0))
          .contains("taken as B2/S23", "Golly reads it as B2a/S23");
    }
  }

  @Test
  void remarkInThePlaceOfARuleIsNoticed() throws IOException {
    assertThat(parse("!Rule: my own one\n" + Samples.ROWS).notices())
        .singleElement()
        .asString()
        .contains("Life is used", "my own one");
  }

  @Test
  void savedLifeFileThatMentionsARarerSpellingHasNoNotice() throws IOException {
    assertThat(parse("! In B36/S23: dies. Try B2o/S2m34H.\n" + Samples.ROWS).notices()).isEmpty();
  }

  @Test
  void superWarnsOfStateSix() throws IOException {
    PatternFile file = parse("x = 5, y = 1, rule = LifeSuper\nFOX2p\nA!");
    assertThat(file.universe().pattern()).isEqualTo(Cell.picture(".O.OO"));
    assertThat(file.notices()).hasSize(2).last().asString().contains("warning", "state 6");
  }

  @Test
  void historyMacrocellKeepsOddStates() throws IOException {
    PatternFile file = parse("[M2]\n#R LifeHistory\n1 3 2 0 1\n2 0 0 0 1\n");
    assertThat(Cell.setOf(file.universe().pattern())).containsOnly(new Cell(0, 1), new Cell(1, 2));
  }

  @Test
  void hexagonalMapUnderHistoryStartsAtTheNorthWest() throws IOException {
    byte[] bornOfHighBitAlone = new byte[16];
    bornOfHighBitAlone[8] = (byte) 0x80;
    String map = "MAP" + Base64.getEncoder().withoutPadding().encodeToString(bornOfHighBitAlone);
    int northWest = 1;
    int south = 1 << 7;
    Rule history = parse("x = 1, y = 1, rule = " + map + "History\nA!").universe().rule();
    assertThat(history.next(northWest, false)).isEqualTo(1);
    assertThat(Rule.parse(map).next(south, false)).isEqualTo(1);
  }

  @Test
  void secondPatternIsNoticed() throws IOException {
    for (String text :
        List.of(
            Samples.RLE,
            Samples.RUNS + "\n",
            Samples.MACROCELL,
            "!Name: Sample\n" + Samples.ROWS,
            "#Life 1.05\n" + Samples.BLOCKS,
            "#Life 1.06\n" + Samples.LIST,
            "#MCell 4.20\n#L .AA$AA$.A3$12.3A\n")) {
      PatternFile file = parse(text + text);
      assertThat(file.universe().pattern()).isEqualTo(Samples.CELLS);
      assertThat(file.notices()).singleElement().asString().contains("only the first");
      assertThat(file.isLossy()).isTrue();
    }
  }

  @Test
  void ruleThatIsOnlyMentionedIsNoticed() throws IOException {
    PatternFile file = parse("A ship in B36/S23.\n" + Samples.RUNS);
    assertThat(file.universe().rule()).isEqualTo(Rule.LIFE);
    assertThat(file.notices()).singleElement().asString().endsWith("mentions B36/S23");
    assertThat(parse("#C Also works in B36/S23.\n" + Samples.RLE).notices()).isEmpty();
    assertThat(parse("A ship in B3/S23.\n" + Samples.RUNS).notices()).isEmpty();
  }

  @Test
  void missingBangIsNoticed() throws IOException {
    assertThat(parse("x = 3, y = 2\n3o$o").notices()).singleElement().asString().contains("!");
  }

  @Test
  void cellsBeyondTheGridAreDropped() throws IOException {
    PatternFile file = parse("x = 9, y = 1, rule = B3/S23:P4,4\n9o!");
    assertThat(file.universe().pattern().bounds()).isEqualTo(Box.of(-2, -2, 4, 1));
    assertThat(file.isLossy()).isTrue();
  }

  @Test
  void timelineGivesItsLastNode() throws IOException {
    PatternFile file =
        parse("[M2]\n#FRAMES 2 0 2^0\n*$\n4 1 0 0 0\n#FRAME 0 2\n4 0 0 0 1\n#FRAME 1 3\n");
    assertThat(Cell.setOf(file.universe().pattern())).containsOnly(new Cell(0, 1));
    assertThat(file.isLossy()).isTrue();
  }

  private static PatternFile parse(String text) throws IOException {
    return PatternFiles.parse(text, "test");
  }
}
