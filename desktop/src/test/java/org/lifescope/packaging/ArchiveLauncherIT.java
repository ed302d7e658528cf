package org.lifescope.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher of the archive and the Debian package, and its class-data archive. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveLauncherIT {
  /** Gives the version in the file beside it, and counts the archives that it is asked to make. */
  private static final String STAND_IN_JAVA =
      """
      #!/bin/sh
      case "$*" in
        -fullversion) cat "$0.version" ;;
        *-Xshare:dump*)
          echo dump >>"$0.dumps"
          [ ! -e "$0.broken" ] || exit 1
          for option; do case $option in -XX:SharedArchiveFile=*) : >"${option#*=}" ;; esac; done ;;
        *) echo "$*" ;;
      esac
      """;

  private final Map<String, String> environment = new HashMap<>();
  @TempDir Path folder;
  private Path lib;

  @BeforeEach
  void unpack() throws IOException {
    lib = Files.createDirectories(folder.resolve("installed here/lib"));
    Files.copy(Path.of("src/packaging/lifescope"), lib.resolveSibling("lifescope"));
    Files.createSymbolicLink(folder.resolve("link"), Path.of("installed here/lifescope"));
    for (String file :
        List.of(
            System.getProperty("lifescope.jar"),
            "src/packaging/class-data.sh",
            "../assets/jvm.options",
            "../assets/jvm-batch.options",
            "../assets/jvm-film.options")) {
      Files.copy(Path.of(file), lib.resolve(Path.of(file).getFileName()));
    }
    Files.writeString(folder.resolve("r.rle"), "b2o$2o$bo!");
    environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
  }

  @Test
  void classesComeFromAnArchiveOutsideTheInstalledFolder() throws Exception {
    // JDK 17 archives no classes of a jar whose path has a blank.
    lib = Files.move(lib.getParent(), folder.resolve("installed")).resolve("lib");
    Files.delete(folder.resolve("link"));
    Files.createSymbolicLink(folder.resolve("link"), lib.resolveSibling("lifescope"));
    environment.put("_JAVA_OPTIONS", "-Xlog:class+load:file=classes.log");
    assertThat(launch()).contains("population  116");
    assertThat(Files.readAllLines(folder.resolve("classes.log")))
        .filteredOn(line -> line.matches(".* (org.lifescope.cli.Main|picocli.CommandLine) .*"))
        .hasSize(2)
        .allMatch(line -> line.endsWith("source: shared objects file"));
    assertThat(lib.toFile().list()).hasSize(5);
  }

  @Test
  void archiveIsMadeAgainJustWhenTheJvmOrTheJarChanges() throws Exception {
    Path java = installStandInJava();
    Path dumps = java.resolveSibling("java.dumps");
    launch();
    assertThat(launch()).contains("-XX:SharedArchiveFile=");
    assertThat(dumps).content().hasLineCount(1);

    Files.writeString(java.resolveSibling("java.version"), "17.0.2");
    launch();
    assertThat(dumps).content().hasLineCount(2);

    Files.setLastModifiedTime(lib.resolve("lifescope.jar"), FileTime.fromMillis(1_000_000_000));
    launch();
    launch();
    assertThat(dumps).content().hasLineCount(3);
  }

  @Test
  void jvmThatCannotMakeAnArchiveIsAskedOnceAndRunsWithout() throws Exception {
    Path java = installStandInJava();
    Files.createFile(java.resolveSibling("java.broken"));
    launch();
    assertThat(launch()).contains("run r.rle").doesNotContain("SharedArchiveFile");
    assertThat(java.resolveSibling("java.dumps")).content().hasLineCount(1);
  }

  @Test
  void cacheThatCannotBeWrittenIsPassedOverInSilence() throws Exception {
    Files.createFile(folder.resolve("cache"));
    assertThat(launch()).startsWith("rule ").contains("population  116").hasLineCount(7);
  }

  private Path installStandInJava() throws IOException {
    Path java = Files.createDirectories(folder.resolve("jdk/bin")).resolve("java");
    assertThat(Files.writeString(java, STAND_IN_JAVA).toFile().setExecutable(true)).isTrue();
    Files.writeString(java.resolveSibling("java.version"), "17.0.1");
    environment.put("JAVA_HOME", folder.resolve("jdk").toString());
    return java;
  }

  private String launch() throws Exception {
    return Processes.run(folder, environment, "sh", "link", "run", "r.rle", "-g", "1103");
  }
}
