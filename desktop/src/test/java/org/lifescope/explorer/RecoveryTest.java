package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lifescope.settings.RecoveryFile;
import org.lifescope.testing.Cell;

class RecoveryTest extends HeadlessWindowTest {
  /** A window that draws a cell in the folder that its argument names, and waits to be killed. */
  public static void main(String[] args) throws InterruptedException {
    new HeadlessWindow(Path.of(args[0])).toggle(7, -7);
    Thread.sleep(60_000);
  }

  private List<Path> recoveryFiles() {
    File[] files = folder.resolve("home/recovery").toFile().listFiles();
    return files == null
        ? List.of()
        : Stream.of(files).map(File::toPath).filter(f -> f.toString().endsWith(".gz")).toList();
  }

  @Test
  void workIsOfferedOnceItsWindowIsKilledAndNotBefore() throws Exception {
    Process killed =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                RecoveryTest.class.getName(),
                folder.toString())
            .start();
    try {
      window.until(() -> recoveryFiles().size() == 1);
      assertThat(RecoveryFile.claimOrphan(folder.resolve("home/recovery"))).isNull();
    } finally {
      killed.destroyForcibly().waitFor();
    }

    replaceWindow(new HeadlessWindow(folder));
    window.answer("Recover");
    assertThat(window.cells()).containsExactly(new Cell(7, -7));
    assertThat(window.settle().unsaved()).isTrue();
    assertThat(window.settle().document().description().comments()).isEmpty();

    window.saving.saveAs(folder.resolve("kept.rle"));
    window.until(() -> recoveryFiles().isEmpty());
  }

  @Test
  void twoWindowsKeepAFileEach() {
    try (HeadlessWindow second = new HeadlessWindow(folder)) {
      window.toggle(1, 1);
      second.toggle(2, 2);
      window.until(() -> recoveryFiles().size() == 2);
      second.saving.requestClose(() -> {});
      second.answer("Discard");
    }
    assertThat(recoveryFiles()).hasSize(1);

    window.close();
    window = new HeadlessWindow(folder);
    window.answer("Recover");
    assertThat(window.cells()).containsExactly(new Cell(1, 1));
  }

  @Test
  void aDamagedFileIsSetAsideAndALaterVersionLeftAlone() throws IOException {
    Path recovery = Files.createDirectories(folder.resolve("home/recovery"));
    window.close();
    Files.write(recovery.resolve("v1-cut.mc.gz"), new byte[] {0x1f, (byte) 0x8b, 8});
    Path later = Files.writeString(recovery.resolve("v2-next.mc.gz"), GLIDER);

    window = new HeadlessWindow(folder);
    assertThat(window.lastNotice()).contains("damaged");
    assertThat(recoveryFiles()).containsExactly(later);
    assertThat(window.questions).isEmpty();
  }
}
