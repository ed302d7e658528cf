package org.lifescope.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lifescope.pattern.Universe;

class AtomicFileTest {
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void saveOldContent() throws IOException {
    file = Files.writeString(folder.resolve("work.rle"), "old");
  }

  @Test
  void oldContentStandsUntilTheNewIsWhole() throws IOException {
    AtomicFile.write(
        file,
        out -> {
          out.write('a');
          out.flush();
          assertThat(file).as("what a kill would leave now").hasContent("old");
          out.write('b');
        });
    assertThat(file).hasContent("ab");
    assertThat(folder.toFile().list()).containsExactly("work.rle");
  }

  @Test
  void fullDiskLeavesTheOldFile() {
    AtomicFile.Content failing =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> AtomicFile.write(file, failing))
        .hasMessage("cannot save " + file + ": no space left on device; the old file is unchanged");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("work.rle");
  }

  @Test
  void badNamesAreExplained() {
    Universe universe = Universe.of(Samples.CELLS);
    assertThatThrownBy(
            () -> PatternFiles.write(universe, Description.NONE, folder.resolve("a/b.mc")))
        .hasMessageContaining("no such file or folder");
    assertThatThrownBy(
            () -> PatternFiles.write(universe, Description.NONE, folder.resolve("a.png")))
        .hasMessageContaining("must end in .rle");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAndPermissionsAreKept() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.rle"), file);
    AtomicFile.write(link, out -> out.write('a'));
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("a");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }
}
