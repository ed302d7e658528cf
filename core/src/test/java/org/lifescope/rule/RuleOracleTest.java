package org.lifescope.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.engine.Engine;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;
import org.lifescope.testing.Cell;
import org.lifescope.testing.Golly;

/** Checks rule strings against Golly: on all 512 neighbourhoods, and on their grids. */
class RuleOracleTest {
  private static final int PITCH = 4;
  private static final String[] LETTERS = {"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};

  @TempDir Path folder;

  static List<String> rules() {
    List<String> rules =
        new ArrayList<>(
            List.of(
                "B3/S23",
                "B03/S23",
                "B0123478/S34678",
                "B2/S34H",
                "B02/S6H",
                "B02/S3H",
                "B13/S02V",
                "B01/S4V",
                "B01/S3V",
                "W110",
                "W30",
                "B02-a/S12",
                "B02k/S1e8"));
    // In one of these four rules, any two letters of a count differ.
    for (int bit = 0; bit < 4; bit++) {
      rules.add("B" + lettersWithBit(bit, "") + "/S" + lettersWithBit(bit, "-"));
    }
    Random random = new Random(1);
    for (int bytes : new int[] {64, 16, 4}) {
      for (int i = 0; i < 4; i++) {
        byte[] table = new byte[bytes];
        random.nextBytes(table);
        table[0] = (byte) ((table[0] & 0x7f) | i << 7);
        table[bytes - 1] = (byte) ((table[bytes - 1] & 0xfe) | i >> 1);
        rules.add("MAP" + Base64.getEncoder().encodeToString(table));
      }
    }
    return rules;
  }

  private static String lettersWithBit(int bit, String sign) {
    StringBuilder text = new StringBuilder();
    for (int count = 1; count < 8; count++) {
      String letters = LETTERS[Math.min(count, 8 - count)];
      for (int i = 0; i < letters.length(); i++) {
        if (((i + 1) >> bit) % 2 == 1) {
          text.append(text.indexOf("" + count) < 0 ? count + sign : "").append(letters.charAt(i));
        }
      }
    }
    return text.toString();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void nextEqualsGolly(String text) throws IOException {
    Rule rule = Rule.parse(text);
    for (int generation = 0; generation < 2; generation++) {
      Set<Cell> expected = stepInGolly(text, generation);
      assertThat(stepInGolly(rule.toString(), generation)).as("%s", rule).isEqualTo(expected);
      Set<Cell> centres = new HashSet<>();
      for (int cells = 0; cells < 512; cells++) {
        if (rule.next(cells, generation == 1) == 1) {
          centres.add(new Cell((long) PITCH * cells + 1, 1));
        }
      }
      expected.removeIf(cell -> cell.y() != 1 || cell.x() % PITCH != 1);
      assertThat(centres).isNotEmpty().isEqualTo(expected);
    }
  }

  /** Counts that are written twice, which Golly reads in its own way. */
  static List<String> repeatedCounts() {
    List<String> rules = new ArrayList<>(List.of("B2a2/S23", "B22a/S23", "B33/S2a2c", "B3/S2-a2a"));
    Random random = new Random(1);
    List<String> conditions = List.of("2", "2a", "2ce", "2-a", "2-ik", "3", "3ai", "3-a", "3-q");
    for (int i = 0; i < 25; i++) {
      StringBuilder rule = new StringBuilder("B");
      for (int place = 0; place < 5; place++) {
        rule.append(place == 3 ? "/S" : "")
            .append(conditions.get(random.nextInt(conditions.size())));
      }
      rules.add(rule.toString());
    }
    return rules;
  }

  @ParameterizedTest
  @MethodSource("repeatedCounts")
  void noticeNamesGollysRuleExactlyWhenItDiffers(String text) throws IOException {
    Set<Cell> inGolly = stepInGolly(text, 0);
    String ours = Rule.parse(text).toString();
    if (stepInGolly(ours, 0).equals(inGolly)) {
      assertThat(Rule.notices(text)).noneMatch(notice -> notice.contains("reads it as"));
    } else {
      String notice = String.join("", Rule.notices(text));
      assertThat(notice).contains("taken as " + ours + "; Golly reads it as ");
      assertThat(stepInGolly(notice.substring(notice.lastIndexOf(' ') + 1), 0)).isEqualTo(inGolly);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ":", ":T", ":P", ":K", ":C", ":s", ":T,", ":T0", ":T,8", ":P,8", ":T8,", ":K8*,", ":C8,",
        ":T8+,6", ":T8,6-", ":T8+3,"
      })
  void gridWithPartsLeftOutIsGollys(String suffix) throws IOException {
    // A comma that ends a header is dropped, so each suffix is followed by one more.
    String cells = ",\nb2o2bo$2o3bo$bo2b2o$6o$obobo$2b3o!\n";
    String rle = "x = 6, y = 6, rule = B3/S23" + suffix + cells;
    Golly golly = new Golly("QuickLife", Files.writeString(folder.resolve("grid.rle"), rle));
    Universe start = PatternFiles.parse(rle, "text").universe();
    assertThat(start.rule()).isEqualTo(Rule.parse("B3/S23" + suffix));
    try (Engine engine = Engine.create()) {
      assertThat(Cell.setOf(engine.advance(start, 8).pattern())).isEqualTo(golly.cellsAfter(8, 30));
    }
  }

  /** Lays all neighbourhoods out in a row, and steps them once. */
  private Set<Cell> stepInGolly(String rule, int generation) throws IOException {
    StringBuilder rle =
        new StringBuilder("#CXRLE Gen=" + generation + "\nx = 1, y = 1, rule = " + rule + "\n");
    for (int row = 0; row < 3; row++) {
      for (int x = 0; x < 512 * PITCH; x++) {
        boolean alive = x % PITCH < 3 && ((x / PITCH) >> (3 * row + x % PITCH)) % 2 == 1;
        rle.append(alive ? 'o' : 'b');
      }
      rle.append("$\n");
    }
    Path file = Files.writeString(folder.resolve("all.rle"), rle.append("!\n"));
    return new Golly("QuickLife", file).cellsAfter(1, 512 * PITCH);
  }
}
