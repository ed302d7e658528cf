package org.lifescope.ui.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class CommandTest {
  @Test
  void everyCommandIsInOneMenu() {
    assertThat(Arrays.stream(CommandMenu.values()).flatMap(CommandMenu::commands))
        .containsExactlyInAnyOrder(Command.values());
  }

  @Test
  void noKeyButBackspaceAndTheArrowsHasTwoMeanings() {
    assertThat(Arrays.stream(Command.values()).flatMap(command -> command.keys.stream()))
        .filteredOn(key -> !key.matches("Backspace|Left|Right|Up|Down"))
        .doesNotHaveDuplicates();
  }

  @Test
  void menusNameTheDeleteKeysAsTheKeyboardDoes() {
    assertThat(Command.CLEAR.keyHint(false)).isEqualTo("Del or Backspace");
    assertThat(Command.CLEAR.keyLabels(true)).containsExactly("Fn+Delete", "Delete");
    assertThat(Command.CLEAR_OUTSIDE.keyHint(true)).isEqualTo("Shift+Delete");
    assertThat(Command.PREVIOUS_GENERATION.keyHint(true)).isEqualTo("Delete (no selection)");
  }

  @Test
  void theGuideListsEveryKey() throws IOException {
    String guide =
        Files.readString(Path.of("../docs/window.md"))
            + Files.readString(Path.of("../docs/tours.md"));
    assertThat(Arrays.stream(Command.values()).flatMap(command -> command.keys.stream()))
        .allMatch(key -> guide.contains("`" + key + "`"));
  }
}
