package org.lifescope.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The text of rule files, as people write and damage it. A ; stands for a line end. */
class RuleFileTest {
  private static final String HEAD =
      "@RULE T;@TABLE;n_states:3;neighborhood:vonNeumann;symmetries:none;";
  private static final String TREE = "@RULE T;@TREE;num_states=2;num_neighbors=4;num_nodes=5;";

  /** Each gives birth to state 2 south of a 1. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        HEAD + "010002",
        HEAD + "0 1 0 0 0 2",
        HEAD + "0,1,0,0,0,2,1,1 # extra: entries",
        HEAD + "var a{1,2};0,a,0,0,0,2",
        HEAD + "var a = 1, 2;var one={2};0,a,0,0,0,one",
        HEAD + "var 2={1};var two={0};var two={02};0,2,0,0,0,two",
        HEAD + "0,0,1,0,0,2;symmetries:rotate4",
        HEAD + "010002;@TABLE;nonsense;@TREE;nonsense",
        "\ufeff@RULE T\r;Text @ will;@OTHER;@table ;N_States: 3\r;Neighborhood:\u00a0vonNeumann;symmetries:none;\t010002\t"
      })
  void untidyTableIsRead(String text) {
    assertThat(rule(text).nextState(new int[] {0, 1, 0, 0, 0, 0, 0, 0, 0}, false)).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@RULE T;@COLORS | 1 | no @TABLE",
        "@TABLE;n_states:3 | 1 | starts with @RULE",
        "@RULE a:b;@TABLE | 1 | must suit a file",
        "@RULE T;@TABLE;n_states:257 | 3 | 2 to 256",
        "@RULE T;@TABLE;n_states:3;010002 | 4 | neighborhood",
        "@RULE T;@TABLE;neighborhood:triangular | 3 | triangular",
        "@RULE T;@TABLE;symmetries:none | 3 | must come before",
        HEAD + "symmetries:rotate8 | 6 | rotate8",
        HEAD + "010002;n_states:4 | 7 | cannot change",
        HEAD + "010003 | 6 | no state 3",
        HEAD + "01002 | 6 | has 5 entries",
        HEAD + "0,a,0,0,0,2 | 6 | variable declared above",
        HEAD + "0,{1,2},0,0,0,2 | 6 | first be declared",
        HEAD + "var a={} | 6 | name and values",
        HEAD + "var a={1,2};0,1,0,0,0,a | 7 | several values",
        "@RULE T;@TREE;num_states=2 | 2 | num_neighbors",
        TREE + "1 0 2 | 6 | not one of the rule",
        TREE + "1 0 1;2 0 1 | 7 | not an earlier node",
        TREE + "1 0 1;3 0 0 | 7 | of level 2",
        TREE + "1 0 1 1 | 6 | needs 2",
        TREE + "1 0 1;2 0 0 | 5 | the tree has 2",
        TREE + "1 0 1;2 0 0;3 1 1;4 2 2;4 2 2 | 10 | the root"
      })
  void faultHasItsLineAndCause(String text, int line, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rule(text))
        .withMessageStartingWith("T.rule:" + line + ": ")
        .withMessageContaining(cause);
  }

  /** The line stands for 256^5 transitions, so expanding any part of it would never end. */
  @Test
  void aTableBeyondTheLimitIsRefusedBeforeItIsExpanded() {
    String all =
        IntStream.range(0, 256).mapToObj(Integer::toString).collect(Collectors.joining(","));
    String text =
        "@RULE T;@TABLE;n_states:256;neighborhood:Moore;symmetries:rotate8reflect;var a={"
            + all
            + "};var b={a};var c={a};var d={a};var e={a};a,b,c,d,e,b,c,d,e,a";
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rule(text))
        .withMessageContainingAll("T.rule:11", "limit of 390,625");
  }

  @Test
  void aTextBeyondTheLimitIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rule(HEAD + "#".repeat(RuleFile.MAX_CHARS)))
        .withMessageContaining("limit of 16 MB");
  }

  @Test
  void coloursAndNamesAreRead() {
    Rule rule =
        rule(
            HEAD
                + "@COLORS;0 0 0 255 255 255 a gradient;2 1 2 3 then one;9 9 9 9;words;@NAMES;2 the  second;7 none");
    assertThat(List.of(rule.colourOf(0), rule.colourOf(1), rule.colourOf(2)))
        .containsExactly(0x303030, 0, 0x010203);
    assertThat(List.of(rule.nameOf(1), rule.nameOf(2))).containsExactly("", "the  second");
    assertThat(List.of(rule(HEAD).colourOf(1), rule(HEAD).colourOf(2)))
        .containsExactly(0xFF0000, 0xFFFF00);
  }

  @Test
  void rulesAreEqualByTheirContent() {
    assertThat(rule(HEAD + "010002"))
        .isEqualTo(rule(HEAD + "010002 ;;"))
        .hasSameHashCodeAs(rule(HEAD + "010002"))
        .isNotEqualTo(rule(HEAD + "010001"));
  }

  private static Rule rule(String text) {
    return Rule.of(RuleFile.parse(text.replace(';', '\n'), "T.rule"));
  }
}
