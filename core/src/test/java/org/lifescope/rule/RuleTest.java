package org.lifescope.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.rule.Grid.Topology;

class RuleTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "B3/S23",
        "b3s23",
        "S23/B3",
        "s23b3",
        "B3/23",
        "3/S23",
        "23/3",
        "23/B3",
        "S23/3",
        "B33/S32",
        " B3 / S23 ",
        "B3 S23",
        "B3_S23",
        "Life",
        "CONWAY",
        "Conway’s Life",
        "B3/S23:T0,0",
        "B3/S23:T",
        "B3/S23:",
        "23/3/2",
        "B3aceijknqry/S2ace2-ace3"
      })
  void spellingsOfLife(String text) {
    assertThat(Rule.parse(text)).isEqualTo(Rule.LIFE).hasSameHashCodeAs(Rule.LIFE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          B3                  | B3/S
          /2                  | B2/S
          s23                 | B/S23
          highlife:t30        | B36/S23:T30,30
          Day & Night         | B3678/S34678
          day_and_night       | B3678/S34678
          34/2h               | B2/S34H
          b13s012v            | B13/S012V
          b2ceikn_s12         | B2-a/S12
          B2ic3-k/S23-a4i     | B2ci3-k/S23-a4i
          w110                | W110
          mapAAAAAA==         | MAPAAAAAA
          :P10,0              | B3/S23:P10,0
          B3/S23 : T30, 20    | B3/S23:T30,20
          B3/S23:T30+35,20    | B3/S23:T30+5,20
          B3/S23:T30,20-3     | B3/S23:T30,20-3
          B3/S23:K30,20       | B3/S23:K30,20*
          B3/S23:K30*-7,20    | B3/S23:K30*+1,20
          B3/S23:K31*+1,20    | B3/S23:K31*,20
          B3/S23:c4,5         | B3/S23:C4,5
          B3/S23:S30          | B3/S23:S30
          B3/S23:T,20         | B3/S23:T0,20
          B3/S23:T30,         | B3/S23:T30,30
          b2o3ms2m34h         | B2o3m/S2m34H
          B2om/S2-mH          | B2-p/S2-mH
          4o2m/3p2omp/2H:T9   | B23p/S2m4oH:T9,9
          B2-om/S3o3mH        | B2p/S3-pH
          leap life           | B2n3/S23-q
          Conway--            | B3/S2-ei3
          Conway++            | B3/S234c
          2X2  2              | B3678/S1258
          3-4 Life            | B34/S34
          """)
  void canonicalStringReadsBack(String text, String canonical) {
    assertThat(Rule.parse(text)).hasToString(canonical).isEqualTo(Rule.parse(canonical));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          R5,C0,M1,S34..58,B34..45,NM | Larger than Life
          WireWorld                   | no rule file
          Banks-I                     | no rule file
          23                          | not a known name
          B3/B3                       | not a known name
          B3/S2 3                     | not a known name
          23/03/4                     | cannot have B0
          23/3/257                    | from 2 to 256
          23/3/1                      | from 2 to 256
          B03/S23History              | B0 and without S8
          W110Super                   | Wolfram
          345/2/4History              | only on a two-state rule
          LifeHistoryHistory          | only on a two-state rule
          B39/S23                     | not 9
          B5/S23V                     | not 5
          B2a/S23H                    | V or H
          B2o/S23                     | need an H
          B2o/S23V                    | need an H
          B1o/SH                      | no arrangement 1o
          B2oo/SH                     | repeated
          B2o2-m/SH                   | with and without a minus
          Conway-                     | nearest names: Conway
          High-Life                   | nearest names: HighLife
          Life'                       | not a known name
          B1a/S                       | no arrangement 1a
          B8c/S                       | no arrangement 8c
          B2-/S                       | minus
          W111                        | even
          MAPAAAAAAA                  | 86, 22 or 6
          B3/S23:Q5                   | P, T, K, C or S
          B3/S23:T2000000001,5        | 2,000,000,000
          B3/S23:K0,5                 | infinite
          B3/S23:T0,5+1               | infinite
          B3/S23:T5+1,5+1             | one pair
          B3/S23:P5+1,5               | shift
          B3/S23:K6*,6+1              | twisted
          B3/S23:T5*,5                | Klein
          B3/S23:S5,6                 | square
          """)
  void refusalNamesRuleAndCause(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rule.parse(text))
        .withMessageContainingAll('"' + text + '"', cause);
  }

  @Test
  void namedRulesKnowTheirNames() {
    assertThat(Rule.named().values()).startsWith(Rule.LIFE).doesNotHaveDuplicates();
    Rule.named()
        .forEach(
            (name, rule) -> {
              assertThat(Rule.parse(name)).isEqualTo(rule);
              assertThat(rule.name()).contains(name);
            });
    assertThat(Rule.parse("B1/S8").name()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "LeapLif, LeapLife",
    "hihglife:T9, HighLife",
    "Day+Night, Day & Night",
    "Seed, Seeds"
  })
  void unknownNameSuggestsTheNearest(String text, String nearest) {
    assertThatExceptionOfType(UnknownNameException.class)
        .isThrownBy(() -> Rule.parse(text))
        .satisfies(e -> assertThat(e.nearestNames()).startsWith(nearest).hasSizeLessThan(4));
  }

  @Test
  void nameThatIsLikeNoOtherHasNoSuggestions() {
    assertThatExceptionOfType(UnknownNameException.class)
        .isThrownBy(() -> Rule.parse("Codd"))
        .satisfies(e -> assertThat(e.nearestNames()).isEmpty());
  }

  @Test
  void disputedNameSaysWhichRuleWasTaken() {
    assertThat(Rule.notices("majority:T9,9"))
        .singleElement()
        .asString()
        .contains("taken as B5678/S45678", "LifeViewer means B45678/S5678");
    assertThat(Rule.notices("Vote")).isEmpty();
  }

  /** The strings are those that bgolly writes. */
  @Test
  void repeatedCountThatGollyOnlySavesDifferentlyIsNoticed() {
    assertThat(Rule.notices("B22a/S23")).singleElement().asString().endsWith("it as B2a/S23");
    assertThat(Rule.notices("B3/S2-a2a")).singleElement().asString().endsWith("it as B3/S2-a");
    assertThat(Rule.notices("B33/S2a2c")).isEmpty();
  }

  @Test
  void gridCanBeChanged() {
    Rule wrapped = Rule.LIFE.withGrid(Grid.of(Topology.TORUS, 31, 20));
    assertThat(wrapped).hasToString("B3/S23:T31,20").isNotEqualTo(Rule.LIFE);
    assertThat(wrapped.grid().left()).isEqualTo(-15);
    assertThat(wrapped.withGrid(Grid.UNBOUNDED)).isEqualTo(Rule.LIFE);
  }
}
