package org.lifescope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.cli.RunCommandTest.R_PENTOMINO;

import org.junit.jupiter.api.Test;
import org.lifescope.cli.terminal.Terminal;

class IdentifyCommandTest {
  @Test
  void spaceshipHasPeriodAndDisplacement() {
    assertThat(Outcome.of("bo$2bo$3o!", "identify", "-", "--json").out())
        .startsWith("{\"kind\":\"spaceship\",\"period\":\"4\",\"dx\":\"1\",\"dy\":\"1\"");
  }

  @Test
  void methuselahHasACensus() {
    assertThat(Outcome.of(R_PENTOMINO, "identify", "-", "--json").out())
        .startsWith(
            "{\"kind\":\"settles\",\"generation\":\"1103\",\"population\":\"116\","
                + "\"census\":{\"xs4_33\":\"8\",\"xq4_153\":\"6\",");
  }

  @Test
  void plainAnswerUsesCommonNames() {
    assertThat(Outcome.of(R_PENTOMINO, "identify", "-").out().lines())
        .startsWith("Settles at generation 1,103")
        .contains("       8  block (xs4_33)");
  }

  @Test
  void deathCarriesItsGeneration() {
    Outcome outcome = Outcome.of("6bo$2o$bo3b3o!", "identify", "-", "--json");
    assertThat(outcome.field("kind")).isEqualTo("dies");
    assertThat(outcome.field("generation")).isEqualTo("130");
  }

  @Test
  void timeoutGivesUnknownAndSaysThatTimeRanOut() {
    Outcome outcome = Outcome.of(R_PENTOMINO, "identify", "-", "--timeout", "1e-10", "--json");
    assertThat(outcome.field("kind")).isEqualTo("unknown");
    assertThat(outcome.out()).contains("\"timedOut\":true", "Time ran out");
    assertThat(Outcome.of(R_PENTOMINO, "identify", "-", "--timeout", "1e-10").out().lines())
        .startsWith("Unknown: time ran out");
  }

  @Test
  void onlyATimeoutIsMarkedAsOne() {
    assertThat(Outcome.of(R_PENTOMINO, "identify", "-", "--json").out()).doesNotContain("timedOut");
    assertThat(Outcome.of(Terminal::interrupt, R_PENTOMINO, "identify", "-", "--json").out())
        .contains("Unknown: stopped")
        .doesNotContain("timedOut");
  }
}
