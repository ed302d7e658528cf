package org.lifescope.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the patterns that come with Golly. Outside Linux distributions it has no installer: a
 * release is a folder such as {@code golly-4.3-win-64bit}, which stays where it was unpacked.
 */
final class GollyCollection {
  private static final Pattern FOLDER_NAME =
      Pattern.compile("(?i)golly(?:[-_ ]?(\\d{1,4})\\.(\\d{1,4})(b\\d)?)?(?:[-_ .].*|\\d*)");

  private GollyCollection() {}

  /** Returns the folder of patterns on this computer, if there is one. */
  static Optional<Path> find() {
    return findIn(
        places(
            System.getProperty("os.name"),
            Path.of(System.getProperty("user.home")),
            System.getenv()));
  }

  /** Returns the folders in which people keep Golly on an operating system. */
  static List<Path> places(String osName, Path home, Map<String, String> environment) {
    List<Path> places = new ArrayList<>();
    if (osName.startsWith("Mac")) {
      // Desktop, Documents and Downloads are left out, since macOS would ask permission for each.
      return List.of(Path.of("/Applications"), home.resolve("Applications"), home);
    } else if (osName.startsWith("Windows")) {
      Stream.of(
              under(environment.get("ProgramFiles"), ""),
              under(environment.get("ProgramFiles(x86)"), ""),
              under(environment.get("LOCALAPPDATA"), "Programs"),
              under(environment.get("OneDrive"), "Desktop"),
              under(environment.get("OneDrive"), "Documents"),
              Stream.ofNullable(home.getRoot()))
          .forEach(found -> found.forEach(places::add));
    } else {
      Stream.of("/usr/share", "/usr/local/share", "/opt").map(Path::of).forEach(places::add);
    }
    Stream.of("", "Applications", "Desktop", "Documents", "Downloads")
        .map(home::resolve)
        .forEach(places::add);
    return places;
  }

  /** Returns the patterns of the latest release in these places, or of the first among equals. */
  static Optional<Path> findIn(List<Path> places) {
    return places.stream()
        .flatMap(GollyCollection::releasesIn)
        // Windows' "Extract All" puts the release in a second folder of the same name.
        .flatMap(release -> Stream.concat(Stream.of(release), releasesIn(release)))
        .filter(release -> Files.isDirectory(release.resolve("Patterns")))
        .max(Comparator.comparing(GollyCollection::version, Arrays::compare))
        .map(release -> release.resolve("Patterns"));
  }

  private static Stream<Path> under(@Nullable String folder, String name) {
    return Stream.ofNullable(folder).map(present -> Path.of(present, name));
  }

  private static Stream<Path> releasesIn(Path place) {
    try (Stream<Path> children = Files.list(place)) {
      return children.filter(child -> name(child).matches()).sorted().toList().stream();
    } catch (IOException | UncheckedIOException e) {
      return Stream.empty();
    }
  }

  /** Returns numbers that order releases: a beta before its release, and no version before any. */
  private static int[] version(Path release) {
    Matcher name = name(release);
    if (!name.matches() || name.group(1) == null) {
      return new int[0];
    }
    return new int[] {
      Integer.parseInt(name.group(1)),
      Integer.parseInt(name.group(2)),
      name.group(3) == null ? 1 : 0
    };
  }

  private static Matcher name(Path folder) {
    return FOLDER_NAME.matcher(Objects.toString(folder.getFileName()));
  }
}
