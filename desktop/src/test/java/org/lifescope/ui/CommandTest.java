package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class CommandTest {
  @Test
  void everyCommandIsInOneMenu() {
    assertThat(Section.flattened().stream().flatMap(Section::commands))
        .containsExactlyInAnyOrder(Command.values());
  }

  @Test
  void noKeyHasTwoMeanings() {
    assertThat(Arrays.stream(Command.values()).flatMap(command -> command.keys.stream()))
        .doesNotHaveDuplicates();
  }

  @Test
  void theGuideListsEveryKey() throws IOException {
    String guide = Files.readString(Path.of("../docs/window.md"));
    assertThat(Arrays.stream(Command.values()).flatMap(command -> command.keys.stream()))
        .allMatch(key -> guide.contains("`" + key + "`"));
  }
}
