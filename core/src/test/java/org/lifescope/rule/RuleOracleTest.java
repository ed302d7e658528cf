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
import org.lifescope.testing.Cell;
import org.lifescope.testing.Golly;

/** Checks {@link Rule#next} against Golly on all 512 neighbourhoods, from both parities. */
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
