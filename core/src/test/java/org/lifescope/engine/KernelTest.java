package org.lifescope.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.engine.kernel.Kernel;
import org.lifescope.rule.Rule;

/** A kernel must agree with its rule in all 512 neighbourhoods, in odd and even generations. */
class KernelTest {
  private static final int NEIGHBOURHOODS = 512;

  @RepeatedTest(25 * RandomRules.FAMILIES)
  void randomRulesOfEveryFamily(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Rule rule = Rule.parse(RandomRules.of(seed.getCurrentRepetition(), random));
    assertFollows(rule, rule::next, random);
  }

  @Test
  void everyWolframRule() {
    for (int number = 0; number < 256; number += 2) {
      Rule rule = Rule.parse("W" + number);
      assertFollows(rule, rule::next, new Random(number));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"3/23", "/", "/012345678", "12345678/", "12345678/012345678", "8/8"})
  void countingRulesAtTheExtremes(String counts) {
    String[] halves = counts.split("/", -1);
    Rule rule = Rule.parse("B" + halves[0] + "/S" + halves[1]);
    assertFollows(rule, NaiveLife.counting(halves[0], halves[1]), new Random(0));
  }

  /** Each lane has one of the neighbourhoods in its first columns, and random cells in the rest. */
  private static void assertFollows(Rule rule, NaiveLife.Transition expected, Random random) {
    long[] rows = new long[3 * NEIGHBOURHOODS];
    for (int i = 0; i < rows.length; i++) {
      int row = i / NEIGHBOURHOODS;
      rows[i] = random.nextLong() << 3 | ((i % NEIGHBOURHOODS) >> (3 * row) & 7);
    }
    Kernel kernel = Kernel.of(rule);
    for (boolean odd : new boolean[] {false, true}) {
      long[] next = rows.clone();
      kernel.advance(next, NEIGHBOURHOODS, 3, 1, odd);
      for (int lane = 0; lane < NEIGHBOURHOODS; lane++) {
        for (int x = 1; x < Long.SIZE - 1; x++) {
          int cells = 0;
          for (int row = 0; row < 3; row++) {
            cells |= (int) (rows[row * NEIGHBOURHOODS + lane] >>> (x - 1) & 7) << (3 * row);
          }
          assertEquals(expected.next(cells, odd), next[lane] >>> x & 1, rule::toString);
        }
      }
    }
  }
}
