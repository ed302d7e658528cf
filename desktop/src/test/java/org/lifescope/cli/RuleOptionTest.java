package org.lifescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What --rule does for a file whose rule is unknown, and what it says of a disputed rule. */
class RuleOptionTest {
  @Test
  void refusalSuggestsNamesAndTheOption() {
    Outcome.of(glider("LeapLif"), "run", "-").assertRefused(1, "LeapLife", "with --rule R");
    Outcome.of(glider("Foo:T30,20"), "identify", "-").assertRefused(1, "--rule R:T30,20");
    Outcome.of(glider("Life"), "run", "-", "--rule", "HihgLife").assertRefused(1, "HighLife");
  }

  @Test
  void subcommandWithoutTheOptionSuggestsConverting(@TempDir Path folder) {
    Outcome.of(glider("Foo"), "render", "-", "-o", folder.resolve("a.png"))
        .assertRefused(1, "lifescope run FILE --rule R");
  }

  @Test
  void ruleStandsInForAnUnknownName() {
    Outcome run = Outcome.of(glider("Foo"), "run", "-", "--rule", "Life", "-g", 40, "--json");
    assertThat(run.field("left")).isEqualTo("10");
    assertThat(run.field("rule")).isEqualTo("B3/S23");
    assertThat(run.err()).contains("B3/S23 stands in for the unknown rule \"Foo\"");
    Outcome identify = Outcome.of(glider("Foo"), "identify", "-", "--rule", "Life", "--json");
    assertThat(identify.field("apgcode")).isEqualTo("xq4_153");
  }

  @Test
  void multiStateCellsAreStillRefused() {
    Outcome.of("x = 2, y = 1, rule = Foo\n2B!", "run", "-", "--rule", "Life")
        .assertRefused(1, "\"Foo\"", "state 2");
  }

  @Test
  void droppedGridIsPointedOut() {
    Outcome run = Outcome.of(glider("Foo:T30,20"), "run", "-", "--rule", "Life", "--json");
    assertThat(run.field("rule")).isEqualTo("B3/S23");
    assertThat(run.err()).contains("add :T30,20 to keep it");
  }

  @Test
  void disputedRuleIsNamedFromTheFileAndFromTheOption() {
    assertThat(Outcome.of(glider("Majority"), "run", "-").err()).contains("taken as B5678/S45678");
    assertThat(Outcome.of(glider("Life"), "run", "-", "--rule", "B2a2/S23").err())
        .contains("--rule: ", "taken as B2/S23", "Golly reads it as B2a/S23");
    assertThat(Outcome.of(glider("Life"), "run", "-", "--rule", "HighLife").err()).isEmpty();
  }

  private static String glider(String rule) {
    return "x = 3, y = 3, rule = " + rule + "\nbo$2bo$3o!\n";
  }
}
