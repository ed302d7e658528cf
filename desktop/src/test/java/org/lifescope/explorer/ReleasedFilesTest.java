package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.Document;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;
import org.lifescope.testing.Cell;

/**
 * What version 0.1.0 stored opens whole. That version wrote these files: never write them again.
 */
class ReleasedFilesTest {
  private static final Path RELEASED = Path.of("src/test/resources/released");

  private static final Pattern CELLS =
      Cell.picture(".OO", "OO", ".O").union(Pattern.builder().add(40, 17).build());

  private static final Universe TORUS =
      new Universe(
          CELLS.translate(BigInteger.valueOf(-7), BigInteger.valueOf(-20)),
          Rule.parse("B36/S23:T100,80"),
          BigInteger.TWO.pow(70));

  private static final Description DESCRIPTION =
      new Description(
          "Café glider",
          "Anonymous",
          List.of("First comment.", "x = 3, y = 3 is no header here", "#P 1 2 places nothing"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"rle", "mc", "cells", "lif", "rle.gz", "mc.gz", "cells.gz", "lif.gz"})
  void aPatternKeepsItsCellsRuleGenerationAndComments(String extension) throws IOException {
    PatternFile file = PatternFiles.read(RELEASED.resolve("torus." + extension));
    assertThat(file.universe()).isEqualTo(TORUS);
    assertThat(file.description()).isEqualTo(DESCRIPTION);
    assertThat(file.notices()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rle", "mc", "cells", "lif"})
  void aFarPatternAndAnEmptyOneOpen(String extension) throws IOException {
    BigInteger far = BigInteger.TEN.pow(30);
    assertThat(PatternFiles.read(RELEASED.resolve("far." + extension)).universe())
        .isEqualTo(
            Universe.of(CELLS.translate(far, far.negate())).withRule(Rule.parse("B2-a/S12")));
    assertThat(PatternFiles.read(RELEASED.resolve("empty." + extension)).universe())
        .isEqualTo(Universe.of(Pattern.empty()));
  }

  @Test
  void everySettingIsKept() {
    Settings settings = new Settings(RELEASED.resolve("home"));
    assertThat(settings.get(Setting.THEME)).isEqualTo("Paper");
    assertThat(settings.get(Setting.CELL_COLOUR)).isEqualTo(0x123456);
    assertThat(settings.get(Setting.BACKGROUND_COLOUR)).isEqualTo(0xFEDCBA);
    assertThat(settings.get(Setting.GRID_LINES)).isFalse();
    assertThat(settings.get(Setting.WINDOW_WIDTH)).isEqualTo(900);
    assertThat(settings.get(Setting.WINDOW_HEIGHT)).isEqualTo(700);
    assertThat(settings.get(Setting.MAXIMIZED)).isTrue();
    assertThat(settings.get(Setting.FILL_PERCENT)).isEqualTo(35);
    assertThat(settings.get(Setting.of("graph", false))).isTrue();
    assertThat(settings.recentFiles())
        .containsExactly(Path.of("/patterns/new one.mc"), Path.of("/patterns/old.rle"));
    assertThat(settings.libraryFolders()).containsExactly(Path.of("/patterns"));
  }

  @Test
  void unsavedWorkIsOfferedBack() throws IOException {
    Path recovery = Files.createDirectories(folder.resolve("home/recovery"));
    try (Stream<Path> files = Files.list(RELEASED.resolve("home/recovery"))) {
      for (Path file : files.toList()) {
        Files.copy(file, recovery.resolve(file.getFileName()));
      }
    }
    try (HeadlessWindow window = new HeadlessWindow(folder)) {
      window.answer("Recover");
      assertThat(window.universe()).isEqualTo(TORUS);
      assertThat(window.settle().document())
          .extracting(Document::name, Document::file, Document::description)
          .containsExactly("my soup.rle", null, DESCRIPTION);
    }
  }
}
