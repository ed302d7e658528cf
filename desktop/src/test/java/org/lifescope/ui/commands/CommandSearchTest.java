package org.lifescope.ui.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandSearchTest {
  @Test
  void everyCommandIsFoundByItsLabel() {
    assertThat(CommandSearch.find("")).containsExactlyInAnyOrder(Command.values());
    for (Command command : Command.values()) {
      assertThat(CommandSearch.find(command.label.toUpperCase(Locale.ROOT))).contains(command);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "play, RUN",
    "jump, GO_TO_GENERATION",
    "'  gen go ', GO_TO_GENERATION",
    "busy, BUSY_PLACE",
    "minimap, OVERVIEW",
    "save, SAVE"
  })
  void theLikeliestComesFirst(String query, Command expected) {
    assertThat(CommandSearch.find(query)).first().isEqualTo(expected);
  }

  @Test
  void aQueryIsPlainText() {
    assertThat(CommandSearch.find("[.*")).isEmpty();
  }
}
