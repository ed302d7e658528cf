package org.lifescope.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The strings, states and conversions of the families that are built in. */
class FamilyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          345/2/4                | 345/2/4               | 4
          S345/B2/4              | 345/2/4               | 4
          b2/345/4               | 345/2/4               | 4
          2/S345/4               | 345/2/4               | 4
          B2/S543/C4             | 345/2/4               | 4
          B2/S345/G4             | 345/2/4               | 4
          g4b2s345               | 345/2/4               | 4
          b2s345g4               | 345/2/4               | 4
          G4/B2/S345             | 345/2/4               | 4
          Star Wars              | 345/2/4               | 4
          2-i34q_3_5             | 2-i34q/3/5            | 5
          /2ceikn/8              | /2-a/8                | 8
          /4-qjrtwz/8            | /4aceikny/8           | 8
          12/34/3v:t9,9          | 12/34/3V:T9,9         | 3
          B2/S34H/3              | 34/2/3H               | 3
          2m/2o/4H               | 2m/2o/4H              | 4
          MAPHm/phg==/256        | MAPHm/phg/256         | 256
          23/3/2                 | B3/S23                | 2
          History                | LifeHistory           | 7
          b3/s23history          | LifeHistory           | 7
          B2/S34HHistory:T40,40  | B2/S34HHistory:T40,40 | 7
          HighLifeSuper          | B36/S23Super          | 26
          lifeinvestigator       | LifeInvestigator      | 21
          jvn-29                 | JvN29                 | 29
          JvN-32                 | Nobili32              | 32
          modJvN-32              | Hutton32              | 32
          """)
  void spellingHasOneCanonicalForm(String text, String canonical, int states) {
    Rule rule = Rule.parse(text);
    assertThat(rule).hasToString(canonical).isEqualTo(Rule.parse(canonical));
    assertThat(rule.states()).isEqualTo(states);
    assertThat(IntStream.range(0, states).mapToObj(rule::nameOf)).noneMatch(String::isEmpty);
  }

  @Test
  void aHexagonalMapKeepsItsMeaningInEveryFamily() {
    Rule plain = Rule.parse("MAPFkZ6mLuH3VxZ+x0Qq1cJ7w");
    Rule history = plain.inFamily(Family.HISTORY);
    assertThat(history.toString()).doesNotStartWith(plain.toString());
    assertThat(Rule.parse(history.toString()).base()).contains(plain);
  }

  @ParameterizedTest
  @CsvSource({
    "LifeSuper, LifeHistory, 0 1 2 3 4 5 6 3 4 1 2 1 2 1 0 1 0 1 0 1 0 1 0 1 0 1",
    "LifeHistory, LifeSuper, 0 1 2 3 4 5 6",
    "LifeHistory, B36/S23, 0 1 0 1 0 1 0",
    "LifeInvestigator, Life, 0 1 0 0 0 0 0",
    "LifeInvestigator, LifeHistory, 0 1 0 0",
    "345/2/5, /2/3, 0 1 2 0 0",
    "JvN29, LifeHistory, 0 1 2 3 4 5 6 6 6",
    "Life, JvN29, 0 1"
  })
  void conversionKeepsWhatItCan(String from, String to, String states) {
    int[] expected = Arrays.stream(states.split(" ")).mapToInt(Integer::parseInt).toArray();
    assertThat(
            IntStream.range(0, expected.length)
                .map(state -> Rule.parse(to).stateFrom(Rule.parse(from), state))
                .toArray())
        .isEqualTo(expected);
  }

  @Test
  void theRulesThatWereNamedBeforeStayTwoState() {
    assertThat(Rule.named().values()).allMatch(rule -> rule.family() == Family.TWO_STATE);
    assertThat(Rule.namedGenerations().values())
        .isNotEmpty()
        .allMatch(rule -> rule.family() == Family.GENERATIONS);
  }
}
