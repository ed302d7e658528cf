package org.lifescope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.cli.RunCommandTest.AT_1103;
import static org.lifescope.cli.RunCommandTest.R_PENTOMINO;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.cli.terminal.ProgressLine;
import org.lifescope.testing.Needs;

/** Runs the packaged program as a process, with no display. */
class CommandLineIT {
  /** Under Seeds it explodes, and no engine can skip ahead. */
  private static final String EXPLOSION = "x = 3, y = 3, rule = B2/S\n2o$2bo$o!\n";

  @TempDir Path folder;

  @BeforeEach
  void writeInputs() throws IOException {
    Files.writeString(folder.resolve("r.rle"), R_PENTOMINO);
    Files.writeString(folder.resolve("explosion.rle"), EXPLOSION);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "identify"})
  void subcommandLoadsNoLibGdxClass(String subcommand) throws Exception {
    Outcome outcome = finish(start(lifescope("-Xlog:class+load", subcommand + " r.rle")));
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out())
        .contains("org.lifescope.cli.Main")
        .doesNotContain("com.badlogic", "org.lwjgl");
  }

  @Test
  void resultAloneIsOnStandardOutput() throws Exception {
    assertThat(finish(start(lifescope("-Xmx256m", "run r.rle -g 1103 --json"))))
        .isEqualTo(new Outcome(0, AT_1103 + System.lineSeparator(), ""));
  }

  @Test
  void versionIsTheBuilds() throws Exception {
    assertThat(finish(start(lifescope("-Xmx256m", "--version"))).out())
        .matches("lifescope \\d+\\.\\d+\\.\\d+\\s+");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.rle", "out.mc", "out.rle.gz", "out.mc.gz"})
  void gollyReadsWhatWeWriteAtTheSameCoordinates(String name) throws Exception {
    Needs.program("bgolly");
    Outcome.of(R_PENTOMINO, "run", "-", "-g", 1000, "-o", folder.resolve(name));
    Path script = Files.writeString(folder.resolve("script"), "step 103\nedges\n");
    Outcome golly =
        finish(start(List.of("bgolly", "-a", "HashLife", "--exec", script.toString(), name)));
    assertThat(golly.out() + golly.err()).contains("1,103: 116", "-240 -258 .. 260 266");
  }

  @Test
  void interruptKeepsTheGenerationsDone() throws Exception {
    Process process = start(lifescope("-Xlog:class+load", "run explosion.rle -g 2^40 -o out.rle"));
    // The engine is under way once the program has its means of showing progress.
    while (process.isAlive()
        && !Files.readString(folder.resolve("stdout")).contains(ProgressLine.class.getName())) {
      TimeUnit.MILLISECONDS.sleep(20);
    }
    TimeUnit.MILLISECONDS.sleep(500);
    // Sends SIGTERM, which Java treats as it does Ctrl+C, and which a background job cannot ignore.
    process.toHandle().destroy();
    assertKeptInPartialFile(finish(process), "interrupted");
  }

  @Test
  void outOfMemoryKeepsTheGenerationsDone() throws Exception {
    Outcome outcome =
        finish(start(lifescope("-Xmx512m", "run explosion.rle -g 2^40 --memory 2m -o out.rle")));
    assertThat(outcome.status()).isEqualTo(1);
    assertKeptInPartialFile(outcome, "out of memory");
  }

  @Test
  void resultThatDoesNotFitOnTheDiskIsKeptAsMacrocell() throws Exception {
    Needs.program("sh");
    Files.copy(Path.of("../assets/patterns/gosper-glider-gun.rle"), folder.resolve("gun.rle"));
    List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 200; exec \"$@\"", "sh"));
    command.addAll(lifescope("-XX:-UsePerfData", "run gun.rle -g 3e6 -o out.rle --json"));
    Outcome outcome = finish(start(command));
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("cannot save out.rle", "kept in out.kept.mc");
    assertThat(outcome.out())
        .contains("\"population\":\"500036\"")
        .isEqualTo(Outcome.of("", "run", folder.resolve("out.kept.mc"), "--json").out());
    assertThat(folder).isDirectoryNotContaining("glob:**{out.rle,.tmp}");
  }

  /** The program script gives the command a terminal, and copies out what that shows. */
  @ParameterizedTest
  @CsvSource({"'>out.json </dev/null', true", "2>log, false"})
  @EnabledOnOs(OS.LINUX)
  void progressFollowsStandardErrorAlone(String redirection, boolean shown) throws Exception {
    Needs.program("script");
    List<String> identify = lifescope("-Xmx512m", "identify explosion.rle --timeout 1.5");
    String line = "'" + String.join("' '", identify) + "' " + redirection;
    Path log = Files.createFile(folder.resolve("log"));
    Outcome screen = finish(start(List.of("script", "-qec", line, "typescript")));
    assertThat(screen.status()).isZero();
    assertThat(screen.out().contains("\rgeneration ")).isEqualTo(shown);
    assertThat(log).isEmptyFile();
  }

  private void assertKeptInPartialFile(Outcome stopped, String cause) {
    Outcome kept = Outcome.of("", "run", folder.resolve("out.partial.mc"), "--json");
    long generation = Long.parseLong(kept.field("generation"));
    assertThat(stopped.status()).isNotZero();
    assertThat(stopped.err())
        .hasLineCount(1)
        .contains(
            cause + " at generation " + generation,
            "out.partial.mc",
            "-g " + ((1L << 40) - generation));
    assertThat(kept).isEqualTo(Outcome.of(EXPLOSION, "run", "-", "-g", generation, "--json"));
    assertThat(folder.resolve("out.rle")).doesNotExist();
  }

  private static List<String> lifescope(String javaOption, String arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(List.of(java, javaOption, "-jar", System.getProperty("lifescope.jar")));
    command.addAll(List.of(arguments.split(" ")));
    return command;
  }

  private Process start(List<String> command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("stdout").toFile())
            .redirectError(folder.resolve("stderr").toFile());
    builder.environment().keySet().removeAll(List.of("DISPLAY", "JAVA_TOOL_OPTIONS"));
    return builder.start();
  }

  private Outcome finish(Process process) throws IOException, InterruptedException {
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("the process ends").isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Outcome(
        process.exitValue(),
        Files.readString(folder.resolve("stdout")),
        Files.readString(folder.resolve("stderr")));
  }
}
