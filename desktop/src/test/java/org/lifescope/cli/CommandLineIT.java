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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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
        && !Files.readString(folder.resolve("stdout")).contains("cli.ProgressLine")) {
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
