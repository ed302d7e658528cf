package org.lifescope.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs both .cmd launchers in Wine's cmd, with a stand-in for Java that prints what it is given.
 * Wine is too large for CI to install, so this test is skipped wherever it is missing.
 */
class CmdLaunchersIT {
  private static final String CHECKOUT = "a & b\\checkout";
  private static final String ARCHIVE = "a & b\\archive";
  private static final Path WINE = Path.of("/usr/bin/wine");

  @TempDir static Path folder;

  @BeforeAll
  static void install() throws IOException {
    assumeTrue(Files.isExecutable(WINE), "wine is not installed");
    write("a & b/checkout/lifescope.cmd", Files.readString(Path.of("../lifescope.cmd")));
    write("a & b/checkout/desktop/target/quick/lifescope.jar", "");
    write("a & b/archive/lifescope.cmd", Files.readString(Path.of("src/packaging/lifescope.cmd")));
    write("jdk/bin/java.cmd", "@echo arguments: %*\n@set LIFESCOPE_\n");
  }

  @AfterAll
  static void waitForWineToEnd() throws Exception {
    if (Files.isExecutable(WINE)) {
      Processes.run(folder, environment(), "wineserver", "--wait");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {CHECKOUT, ARCHIVE})
  void argumentsAndTheUsersSettingsFolderArriveWhole(String launcher) throws Exception {
    String arguments = "run \"x & y!.rle\" -g 2**100 --rule B3/S23:T9,9 --output=\"2^3.rle\"";
    assertThat(launch(launcher, "set LIFESCOPE_HOME=C:\\mine", arguments).lines())
        .anyMatch(line -> line.contains("jvm-batch.options") && line.endsWith(arguments))
        .contains("LIFESCOPE_HOME=C:\\mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {CHECKOUT, ARCHIVE})
  void doubledCaretIsReportedToTheProgram(String launcher) throws Exception {
    String output = launch(launcher, "set LIFESCOPE_HOME=", "run \"x & y.rle\" -g 2^^100");
    assertThat(output).containsPattern("LIFESCOPE_TYPED=.* 2\\^100").doesNotContain("_HOME");
  }

  /** Wine's cmd does not set CMDCMDLINE, so it is set as Windows sets it under PowerShell. */
  @ParameterizedTest
  @ValueSource(strings = {CHECKOUT, ARCHIVE})
  void callersCommandLineIsReportedToTheProgram(String launcher) throws Exception {
    String line = "cmd.exe /c lifescope.cmd run a.rle -g 2^100";
    assertThat(launch(launcher, "set \"CMDCMDLINE=" + line + "\"", "run a.rle -g 2^100"))
        .contains("LIFESCOPE_TYPED=" + line);
  }

  private static String launch(String launcher, String preparation, String arguments)
      throws Exception {
    String call = "\"" + launcher + "\\lifescope.cmd\" " + arguments;
    write("typed.cmd", String.join("\n", "@echo off", "set JAVA_HOME=jdk", preparation, call, ""));
    return Processes.run(folder, environment(), WINE.toString(), "cmd", "/c", "typed.cmd");
  }

  /** The overrides keep Wine from offering downloads and from adding to the desktop's menus. */
  private static Map<String, String> environment() {
    return Map.of(
        "WINEPREFIX", folder.resolve("wine").toString(),
        "WINEDEBUG", "-all",
        "WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
  }

  private static void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text.replaceAll("\r?\n", "\r\n"));
  }
}
