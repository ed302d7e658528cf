package org.lifescope.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Universe;
import org.lifescope.testing.Cell;

/** A line that places cells is read or refused by name. A ; in a text stands for a line end. */
class PlacingLinesTest {
  private static final Set<Cell> PLACED =
      Set.of(new Cell(-7, -4), new Cell(-6, -4), new Cell(-5, -3));

  private static final List<String> PLACING_LINES =
      List.of(
          "#P 3 4",
          "#P3,4",
          "#P (3, 4)",
          "#P 3 4 5",
          "#R 3 4",
          "#R-3 4",
          "#M 3 4",
          "#CXRLE Pos=3,4",
          "#XRLE Pos=3,4",
          "#Position: 3 4",
          "!Position: 3 4",
          "#B glider",
          "#E",
          "#I glider",
          "#I:glider",
          "#I :glider 3 4 1 -1 20",
          "#I my glider.l 3 4",
          "#L 3A$A");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#P-7,-4;**;#P-5,-3;*",
        "#P -7 -4;**;#P-5 -3;*",
        "Two parts;#p-7,-4;OO;#p-5,-3;O",
        "#R -7 -4;0 0;1 0;#A;-5 -3",
        "#R;-7 -4;#R-6,-4;0 0;1 1",
        "#R -7 -4;0 0;1 0;#P -5 -3;*",
        "#P -7 -4;**;#R -5 -3;0 0",
        "#R -7 -4;OO;..O",
        "#CXRLE Pos=-7,-4;OO;..O",
        "#P -7 -4;x = 3, y = 2;2o$2bo!",
        "#R -7 -4;x = 3, y = 2;2o$2bo!",
        "#M -7 -4;2o$2bo!",
        "x = 3, y = 2;#P-7,-4;2o$2bo!",
        "x = -7, y = -4, width = 3, height = 2;2o$2bo!",
        "x = -7, y = -4, width = 3, height = 2, rule = 23/3:T40,40;2o$2bo!",
        "x = -7, y = -4, rule = Life, w = 3, h = 2;2o$2bo!",
        "width = 3, height = 2, x = -7, y = -4;2o$2bo!",
        "#CXRLE Pos=-7,-4;x = 3, y = 2, h = 0, v = 0;2o$2bo!"
      })
  void isRead(String text) throws IOException {
    PatternFile file = parse(text);
    assertThat(Cell.setOf(file.universe().pattern())).isEqualTo(PLACED);
    assertThat(file.notices()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#CXRLE Pos=-7,-4;#R 1 1;x = 3, y = 2;2o$2bo!",
        "#P 1 1;#P -7 -4;x = 3, y = 2;2o$2bo!",
        "x = -7, y = -4;2o$2bo!"
      })
  void doubtfulCornerIsReadWithANotice(String text) throws IOException {
    PatternFile file = parse(text);
    assertThat(Cell.setOf(file.universe().pattern())).isEqualTo(PLACED);
    assertThat(file.notices()).hasSize(1);
  }

  @Test
  void positiveCornerIsNotTakenForASize() throws IOException {
    assertThat(Cell.setOf(parse("x = 70, y = 40, width = 1, height = 1;o").universe().pattern()))
        .containsOnly(new Cell(70, 40));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
          '#B glider;.*;..*;***;#E;#I :glider 5 5'   | 1 | #B glider
          '#N Two gliders;#I glider 0 0;#I glider 9 9' | 2 | #I glider 0 0
          '#Life 1.05;#P 0 0;**;#E'                  | 4 | #E
          '#Life 1.05;#P 0 0;**;#P14;**'             | 4 | #P14
          '#Life 1.05;#P 0 0;**;#P1.5,2;**'          | 4 | 1.5,2
          '#Life 1.05;#P 0 0;**;#P 5 5;bo$2o!'       | 5 | bo$2o!
          '#Life 1.05;#P 0 0;**;OX.X'                | 4 | OX.X
          '#Life 1.05;#R 23 3;**'                    | 2 | #R 23 3
          '#Life 1.06;#P 5 5;0 0'                    | 3 | #P
          '#P0,0;.**;#P14,3;3o$o!'                   | 4 | 3o$o!
          '#P 0 0;.**;#P 14 3;x = 3, y = 1;3o!'      | 2 | #P 0 0
          '#P 0 0;3o!;#P 5 5;bo$o!'                  | 2 | #P 0 0
          '#P 0 0;x = 3, y = 1;3o!;#P 9 9;3o!'       | 4 | #P 9 9
          'x = 3, y = 2;3o$;#P 9 9;3o!'              | 3 | #P 9 9
          'x = 3, y = 1, pos = 5,5;3o!'              | 1 | "pos"
          'x = 3, y = 1, h = 5, v = 2;3o!'           | 2 | "h"
          '!Name: a;OO;!Position: 5 5;OO'            | 3 | !Position: 5 5
          '#MCell 4;#DIV #NOISE,act=1,cycl=1;#L 3A'  | 2 | #DIV #NOISE
          '#MCell 4;#L 3A;2B.C'                      | 3 | #L
          """)
  void isRefusedByName(String text, int line, String name) {
    assertThatThrownBy(() -> parse(text))
        .isInstanceOf(FormatException.class)
        .hasMessageStartingWith("file:" + line + ": ")
        .hasMessageContaining(name);
  }

  @Test
  void mcellCellsMayTouchTheirTag() throws IOException {
    assertThat(parse("#MCell 4;#L A;#L2B$;#L.C").universe().pattern())
        .isEqualTo(Cell.picture("OOO", ".O"));
  }

  /** Wherever such a line is put, in any format, it must not pass unseen as a comment. */
  @Test
  void isNeverKeptAsAComment() throws IOException {
    for (String sample : Samples.ALL) {
      List<String> lines = sample.lines().toList();
      for (int at = 0; at <= lines.size(); at++) {
        for (String placing : PLACING_LINES) {
          String above = String.join(";", lines.subList(0, at));
          String below = String.join(";", lines.subList(at, lines.size()));
          String text = above + ";" + placing + ";" + below;
          PatternFile file;
          try {
            file = parse(text);
          } catch (FormatException refused) {
            continue;
          }
          boolean emptyBlock = below.isEmpty() || below.matches("(#Life.*;|#[DN].*;)*#P.*");
          boolean unseen = file.universe().pattern().equals(Samples.CELLS);
          boolean blocks = file.format() == Format.LIFE_105 || file.format() == Format.LIFE_106;
          assertThat(!unseen || !file.notices().isEmpty() || (blocks && emptyBlock))
              .as(text)
              .isTrue();
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#I found this in 2019",
        "#P30 gun",
        "#B is for beacon",
        "#E Silver's reflector",
        "#M Smith",
        "#C #P 3 4"
      })
  void remarkWithSuchATagIsAComment(String remark) throws IOException {
    for (String sample : List.of(Samples.RLE, "#Life 1.06\n" + Samples.LIST, Samples.ROWS)) {
      PatternFile file = parse(remark + "\n" + sample);
      assertThat(file.universe()).isEqualTo(Universe.of(Samples.CELLS));
      assertThat(file.description().comments()).hasSize(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {".rle", ".mc", ".cells", ".lif"})
  void savedCommentsStayComments(String extension, @TempDir Path folder) throws IOException {
    Path file = folder.resolve("pattern" + extension);
    Universe universe = Universe.of(Samples.CELLS);
    for (String placing : PLACING_LINES) {
      String bare = placing.substring(1);
      Description description = new Description(placing, bare, List.of(placing, bare));
      PatternFiles.write(universe, description, file);
      PatternFile read = PatternFiles.read(file);
      assertThat(read.universe()).isEqualTo(universe);
      assertThat(read.description()).isEqualTo(description);
      assertThat(read.notices()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {59, 60, 61, 63, 64, 100})
  void aBlockOfRowsIsPlacedAtAnyDistance(int log2) throws IOException {
    BigInteger edge = BigInteger.ONE.shiftLeft(log2);
    for (BigInteger second : List.of(edge, edge.negate())) {
      BigInteger first = second.subtract(BigInteger.ONE);
      PatternFile file = parse("#Life 1.05;#P " + first + " " + first + ";**;.*");
      List<List<BigInteger>> cells = new ArrayList<>();
      file.universe().pattern().forEachCell((x, y, state) -> cells.add(List.of(x, y)));
      assertThat(cells)
          .containsExactlyInAnyOrder(
              List.of(first, first), List.of(second, first), List.of(second, second));
    }
  }

  private static PatternFile parse(String text) throws IOException {
    return PatternFiles.parse(text.replace(';', '\n'), "file");
  }
}
