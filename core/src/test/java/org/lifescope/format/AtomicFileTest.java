package org.lifescope.format;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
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

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void chainOfLinksIsWrittenThroughBeforeItsTargetExists() throws IOException {
    Path deep = Files.createDirectories(folder.resolve("real/deep"));
    Files.createSymbolicLink(folder.resolve("shortcut"), deep);
    Path second = Files.createSymbolicLink(deep.resolve("second.rle"), Path.of("../new.rle"));
    Path first =
        Files.createSymbolicLink(folder.resolve("first.rle"), Path.of("shortcut/second.rle"));
    AtomicFile.write(first, out -> out.write('a'));
    assertThat(first).isSymbolicLink();
    assertThat(second).isSymbolicLink();
    assertThat(folder.resolve("real/new.rle")).hasContent("a");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkThatLeadsNowhereIsRefusedAndKept() throws IOException {
    Path one = Files.createSymbolicLink(folder.resolve("one.rle"), Path.of("two.rle"));
    Path two = Files.createSymbolicLink(folder.resolve("two.rle"), Path.of("one.rle"));
    Path lost = Files.createSymbolicLink(folder.resolve("lost.rle"), Path.of("missing/a.rle"));
    assertThatThrownBy(() -> AtomicFile.write(one, out -> out.write('a')))
        .hasMessage("cannot save " + one + ": its symbolic links form a loop");
    assertThatThrownBy(() -> AtomicFile.write(lost, out -> out.write('a')))
        .hasMessageContaining("no such file or folder");
    assertThat(List.of(one, two, lost)).allMatch(Files::isSymbolicLink);
    assertThat(folder.toFile().list()).hasSize(4);
  }

  @Test
  void renameThatFailsOnceIsTriedAgain() throws IOException {
    List<Path> attempts = new ArrayList<>();
    AtomicFile.write(
        file,
        out -> out.write('a'),
        (draft, target) -> {
          attempts.add(draft);
          if (attempts.size() == 1) {
            throw new AccessDeniedException(target.toString());
          }
          Files.move(draft, target, ATOMIC_MOVE);
        });
    assertThat(attempts).hasSize(2);
    assertThat(file).hasContent("a");
    assertThat(folder.toFile().list()).containsExactly("work.rle");
  }

  @Test
  void renameThatAlwaysFailsLeavesBothFilesAndNamesTheDraft() {
    List<Path> attempts = new ArrayList<>();
    AtomicFile.Rename failing =
        (draft, target) -> {
          attempts.add(draft);
          throw new AccessDeniedException(target.toString());
        };
    assertThatThrownBy(() -> AtomicFile.write(file, out -> out.write('a'), failing))
        .hasMessageContaining("permission denied; the old file is unchanged")
        .hasMessageEndingWith("the new content is whole in " + attempts.get(0));
    assertThat(file).hasContent("old");
    assertThat(attempts.get(0)).hasContent("a");
  }

  @Test
  void interruptEndsTheRetriesAndKeepsTheDraft() {
    List<Path> attempts = new ArrayList<>();
    AtomicFile.Rename failing =
        (draft, target) -> {
          attempts.add(draft);
          Thread.currentThread().interrupt();
          throw new AccessDeniedException(target.toString());
        };
    assertThatThrownBy(() -> AtomicFile.write(file, out -> out.write('a'), failing))
        .isInstanceOf(IOException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(attempts).hasSize(1);
    assertThat(attempts.get(0)).hasContent("a");
  }
}
