package org.lifescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.picture.Theme;

class RenderCommandTest {
  private static final String BLINKER = "3o!";

  @TempDir Path folder;

  @Test
  void theGenerationAskedForIsPaintedInTheMiddle() throws IOException {
    Path out = folder.resolve("blinker.png");
    Outcome.of(
        BLINKER, "render", "-", "-o", out, "-g", "1", "--size", "300x200", "--theme", "paper");

    BufferedImage image = ImageIO.read(out.toFile());
    Theme theme = Theme.named("Paper");
    assertThat(new int[] {image.getWidth(), image.getHeight()}).containsExactly(300, 200);
    assertThat(image.getRGB(150, 100 + 32) & 0xFFFFFF).isEqualTo(theme.cell());
    assertThat(image.getRGB(150 + 32, 100) & 0xFFFFFF).isEqualTo(theme.background());
  }

  @ParameterizedTest
  @CsvSource({
    "a.png, --size, 1e9x1e9, 1, limit",
    "a.png, --size, wide, 2, --size",
    "a.png, --theme, plaid, 2, midnight",
    "a.jpg, -g, 1, 2, .png",
    "missing/a.png, -g, 1, 1, no such folder"
  })
  void badOptionsAreRefusedAndWriteNothing(
      String name, String option, String value, int status, String cause) {
    Outcome.of(BLINKER, "render", "-", "-o", folder.resolve(name), option, value)
        .assertRefused(status, cause);
    assertThat(folder).isEmptyDirectory();
  }
}
