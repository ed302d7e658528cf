package org.lifescope.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GollyCollectionTest {
  @TempDir Path disk;

  @ParameterizedTest
  @CsvSource({
    "Mac OS X, home/Applications/golly-4.3-mac",
    "Mac OS X, home/Applications/Golly",
    "Windows 11, Program Files/Golly",
    "Windows 11, Program Files/golly-5.1b1-win-64bit",
    "Windows 11, home/Downloads/golly-4.3-win-64bit/golly-4.3-win-64bit",
    "Windows 10, home/Downloads/golly-4.3-win-64bit (1)/golly-4.3-win-64bit",
    "Windows 11, home/OneDrive/Desktop/golly-5.0-win-64bit",
    "Linux, home/golly-4.3-gtk-64bit",
    "Linux, home/Downloads/golly-4.3-src"
  })
  void aReleaseIsFoundWhereItWasUnpacked(String osName, String release) throws IOException {
    Path patterns = unpack(release);
    assertThat(find(osName)).contains(patterns);
  }

  @Test
  void theLatestReleaseWithPatternsIsTaken() throws IOException {
    for (String older : List.of("Golly", "golly-4.3-mac", "golly-9.9-mac", "golly-10.0b1-mac")) {
      unpack("home/Applications/" + older);
    }
    Path latest = unpack("home/golly-10.0-mac");
    Files.createDirectories(disk.resolve("home/golly-11.0-mac"));
    Files.writeString(disk.resolve("home/golly-12.0-mac.dmg"), "");
    assertThat(find("Mac OS X")).contains(latest);
  }

  @Test
  void otherFoldersAreNotTakenForIt() throws IOException {
    unpack("home/gollywobbler");
    unpack("home/knitting");
    assertThat(find("Linux")).isEmpty();
  }

  @Test
  void aMacIsSearchedInItsApplicationsFolder() {
    assertThat(GollyCollection.places("Mac OS X", disk, Map.of()))
        .contains(Path.of("/Applications"));
  }

  private Path unpack(String release) throws IOException {
    return Files.createDirectories(disk.resolve(release).resolve("Patterns"));
  }

  /** Searches only the test's own disk, since this computer may have Golly too. */
  private Optional<Path> find(String osName) {
    Map<String, String> environment =
        Map.of(
            "ProgramFiles", disk.resolve("Program Files").toString(),
            "OneDrive", disk.resolve("home/OneDrive").toString());
    return GollyCollection.findIn(
        GollyCollection.places(osName, disk.resolve("home"), environment).stream()
            .filter(place -> place.startsWith(disk))
            .toList());
  }
}
