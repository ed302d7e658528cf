package org.lifescope.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  @TempDir Path folder;

  @Test
  void twoWindowsKeepEachOthersChoices() throws IOException {
    Settings first = new Settings(folder);
    Settings second = new Settings(folder);
    first.set(Setting.THEME, "Paper");
    second.set(Setting.WINDOW_WIDTH, 900);
    first.save();
    second.save();

    Settings next = new Settings(folder);
    assertThat(next.get(Setting.THEME)).isEqualTo("Paper");
    assertThat(next.get(Setting.WINDOW_WIDTH)).isEqualTo(900);
    assertThat(folder.resolve("settings.json")).content().contains("\"version\": 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"version\": 1, \"windowWid",
        "[1, 2]",
        "\0\0\0",
        "{\"windowWidth\": -5, \"recentFiles\": [null]}",
        "{\"windowWidth\": \"wide\", \"recentFiles\": 3}",
        "{\"windowWidth\": 1e99, \"recentFiles\": [\"a\\u0000\"]}"
      })
  void damageReadsAsTheDefaultAndIsMendedBySaving(String content) throws IOException {
    Files.writeString(folder.resolve("settings.json"), content);
    Settings settings = new Settings(folder);
    assertThat(settings.get(Setting.WINDOW_WIDTH)).isEqualTo(1280);
    assertThat(settings.recentFiles()).isEmpty();

    settings.set(Setting.GRID_LINES, false);
    settings.save();
    assertThat(new Settings(folder).get(Setting.GRID_LINES)).isFalse();
  }

  @Test
  void aLaterVersionIsNeitherReadNorOverwritten() throws IOException {
    String later = "{\"version\": 2, \"windowWidth\": 500}";
    Path file = Files.writeString(folder.resolve("settings.json"), later);
    Settings settings = new Settings(folder);
    assertThat(settings.get(Setting.WINDOW_WIDTH)).isEqualTo(1280);
    settings.set(Setting.GRID_LINES, false);
    settings.save();
    assertThat(file).hasContent(later);
  }

  @Test
  void recentFilesAreFewDistinctAndLatestFirst() throws IOException {
    Settings settings = new Settings(folder);
    for (int i = 0; i < 30; i++) {
      settings.addRecentFile(folder.resolve(i + ".rle"));
    }
    settings.addRecentFile(folder.resolve("sub/../25.rle"));
    settings.save();
    assertThat(new Settings(folder).recentFiles())
        .hasSize(12)
        .doesNotHaveDuplicates()
        .startsWith(folder.resolve("25.rle"), folder.resolve("29.rle"));
  }
}
