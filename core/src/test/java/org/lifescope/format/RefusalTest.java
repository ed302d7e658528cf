package org.lifescope.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
  /** A ; in the text stands for a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          " ; "                                          | 1 | empty
          "#C only;#C comments"                          | 1 | no cells
          Dear Bob,;***;See you soon.                    | 1 | not a pattern
          {"x": 3, "y": 4}                               | 1 | not a pattern
          a,b;1,2;3,4                                    | 1 | not a pattern
          <!doctype html>;<pre>x = 1, y = 1;o!</pre>     | 1 | web page
          @RULE Foo;@TABLE                               | 1 | rule table
          x = 3, y = 3                                   | 1 | cut short
          x = 3, y = 3;bo$2bo                            | 2 | 2 of its 3 rows
          x = 9, y = 1;3o2bo                             | 2 | 6 of its 9 columns
          x = 3, y = 3;bo$2bo$3                          | 2 | ends in a count
          x = 3, y = 3;bo$2b?$3o!                        | 2 | unexpected '?'
          x = 3, y = 3;bo$2bc$3o!                        | 2 | unexpected 'c'
          bo$2b?o$;3o!                                   | 1 | unexpected '?'
          x = 3, y = 3;bo$0o!                            | 2 | count of 0
          x = 3, y = 3bo$2bo$3o!                         | 1 | no blank
          x = 3, y = 1;.AB!                              | 2 | no state 2
          x = 3, y = 1;pA!                               | 2 | no state 25
          x = 3, y = 1, rule = LifeHistory;H!            | 2 | no state 8
          x = 3, y = 1, rule = FooHistory;A!             | 1 | FooHistory
          x = 3, y = 1, rule = Life on Mars;o!           | 1 | Life on Mars
          x = 3, y = 1, rule = B3/S23/C3;C!              | 2 | no state 3
          2024;bo$2bo$3o!                                | 1 | title or a count
          "#CXRLE Pos=3;x = 1, y = 1;o!"                 | 1 | position
          "#CXRLE Gen=1.5;x = 1, y = 1;o!"               | 1 | generation
          x = 1, y = 1;99999999999999999999999o!         | 2 | 2^60
          [M2];*$;5 1 0 0 0                              | 3 | child of level 3
          [M2];*$;4 1 0 0 0;5 0 0 0 1                    | 4 | child of level 3
          [M2];*$;**$                                    | 3 | cut short
          [M2];........*$                                | 2 | 8x8
          [M2];*$;4 1 0 0 0 0                            | 3 | after a node
          [M2];*$;4 1 0 -1 0                             | 3 | unexpected '-'
          [M2];*$;x 1 0 0 0;5 2 0 0 0                    | 3 | not a node
          [M2];1 0 2 0 0                                 | 2 | no state 2
          [M2];1000000000 0 0 0 0                        | 2 | limit of 24008
          "[M2] (x) #R B3/S23 *$ 4 1 0 0 0"              | 1 | run together
          "#Life 1.06 1 2 3 4"                           | 1 | run together
          "#Life 1.05 #P 0 0 ***"                        | 1 | run together
          1 .O.;2 ..O;3 OOO                              | 1 | a number stands apart
          Rule: WireGlobe;.O;O.                          | 1 | WireGlobe
          "#Life 1.06;1 2;3"                             | 3 | neither
          "#Life 1.06;1 2;oops;3 4"                      | 3 | neither
          "#Life 1.05;#P 1;*"                            | 2 | position
          "#Life 1.05;#P 0 0;*.?*"                       | 3 | neither
          !Name: x;.O;..O?;OOO                           | 3 | unexpected '?'
          !Name: x;.O;what;OOO                           | 3 | not a row
          !Rule: WireGlobe;.O                            | 1 | WireGlobe
          "#MCell 4;#GAME Margolus;#RULE M0,1;#L A"      | 3 | Margolus
          "#MCell 4;#GAME Life;#RULE 23/3"               | 3 | cut short
          xs4_3                                          | 1 | 2 cells, not 4
          xp2_7y                                         | 1 | cut short
          yl144_1_16_afb5f3db909e60548f086e22ee3353ac    | 1 | only xs, xp and xq
          xs4_33 or xp2_7                                | 1 | several
          """)
  void namesLineAndCause(String text, int line, String cause) {
    assertThatThrownBy(() -> PatternFiles.parse(text.replace(';', '\n'), "file"))
        .isInstanceOf(FormatException.class)
        .hasMessageStartingWith("file:" + line + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void gzipCutAnywhereIsRefused() throws IOException {
    byte[] whole = Samples.gzip(Samples.RLE.getBytes(UTF_8));
    for (int length = 2; length < whole.length; length++) {
      InputStream cut = new ByteArrayInputStream(Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> PatternFiles.read(cut, "file")).hasMessageContaining("cut short");
    }
  }

  @Test
  void missingFileAndFolderAreNamed(@TempDir Path folder) {
    Path missing = folder.resolve("missing.rle");
    assertThatThrownBy(() -> PatternFiles.read(missing))
        .hasMessage(missing + ": no such file or folder");
    assertThatThrownBy(() -> PatternFiles.read(folder)).hasMessageContaining("a folder");
  }

  @Test
  void controlCodesReachNoMessageOrComment() throws IOException {
    String code = (char) 0x1b + "[2J" + (char) 0x9b;
    assertThatThrownBy(() -> PatternFiles.parse("x = 1, y = 1, rule = " + code + "\no!", code))
        .hasMessageMatching("[ -~]+");
    assertThat(PatternFiles.parse("#N a" + code + "b\no$o!", "file").description().name())
        .isEqualTo("a [2J b");
  }
}
