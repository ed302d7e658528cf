package org.lifescope.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds NOTICES.txt to what the packaged jar really holds, in both directions. */
class BundledWorksIT {
  private static final String INDEX_HEADING = "Where each work is in lifescope.jar";

  /** Our own files, and those that only describe other files. */
  private static final List<String> NO_WORK_OF_OTHERS =
      List.of(
          "org/lifescope/**",
          "assets/{NOTICES.txt,*.options,icons/**,patterns/**,shaders/**,themes/**}",
          "META-INF/{MANIFEST.MF,LICENSE,maven/**,native-image/**,proguard/**,**.sha1,**.git}");

  private static final Map<String, List<String>> globsByWork = new LinkedHashMap<>();
  private static String notices;
  private static List<Path> files;

  @BeforeAll
  static void read() throws IOException {
    notices = Files.readString(Path.of("../assets/NOTICES.txt"));
    String index = notices.substring(notices.indexOf(INDEX_HEADING)).split("\n\n", -1)[0];
    List<String> globs = new ArrayList<>();
    for (String row : index.lines().skip(1).toList()) {
      String[] columns = row.strip().split(" {2,}", -1);
      if (columns.length == 2) {
        globs = new ArrayList<>();
        globsByWork.put(columns[0], globs);
      }
      globs.addAll(List.of(columns[columns.length - 1].split(" ", -1)));
    }
    try (ZipFile jar = new ZipFile(System.getProperty("lifescope.jar"))) {
      files =
          jar.stream()
              .filter(entry -> !entry.isDirectory())
              .map(ZipEntry::getName)
              .map(name -> Path.of(name.replaceFirst("^META-INF/versions/\\d+/", "")))
              .toList();
    }
  }

  @Test
  void everyFileInTheJarIsOursOrOfAListedWork() {
    List<String> globs = new ArrayList<>(NO_WORK_OF_OTHERS);
    globsByWork.values().forEach(globs::addAll);
    List<Path> unlisted = new ArrayList<>(files);
    for (String glob : globs) {
      unlisted.removeIf(matcher(glob)::matches);
    }
    assertThat(unlisted).isEmpty();
  }

  @Test
  void everyListedWorkIsInTheJar() {
    assertThat(globsByWork.values().stream().flatMap(List::stream))
        .isNotEmpty()
        .allMatch(glob -> files.stream().anyMatch(matcher(glob)::matches));
  }

  /** A work is credited in a row above the index, or in the heading of its licence. */
  @Test
  void listedWorksAreJustThoseCredited() {
    List<String> credited = new ArrayList<>();
    Pattern.compile("(?m)^  (\\S.*?)  ")
        .matcher(notices.substring(0, notices.indexOf(INDEX_HEADING)))
        .results()
        .forEach(row -> credited.add(row.group(1)));
    Pattern.compile("(?m)^(.+)\n-{3,}$")
        .matcher(notices)
        .results()
        .forEach(heading -> credited.addAll(List.of(heading.group(1).split(", ", -1))));
    assertThat(credited).hasSameElementsAs(globsByWork.keySet());
  }

  @Test
  void licencesThatTheNoticesPointToAreInTheJar() {
    assertThat(Pattern.compile("\\S+/\\S+\\.txt").matcher(notices).results())
        .isNotEmpty()
        .allMatch(path -> files.contains(Path.of(path.group())));
  }

  private static PathMatcher matcher(String glob) {
    return FileSystems.getDefault().getPathMatcher("glob:" + glob);
  }
}
