package org.lifescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.cli.RunCommandTest.AT_1103;
import static org.lifescope.cli.RunCommandTest.R_PENTOMINO;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.platform.IoTask;

/** What becomes of a result that cannot be written as asked. */
class ResultFileTest {
  private static final String GLIDER = "bo$2bo$3o!";
  private static final List<String> SPARE_FOLDERS =
      List.of("user.dir", "user.home", "java.io.tmpdir");

  private final Properties original = (Properties) System.getProperties().clone();
  @TempDir Path folder;

  @BeforeEach
  void moveSpareFolders() throws IOException {
    for (String name : SPARE_FOLDERS) {
      System.setProperty(name, Files.createDirectory(folder.resolve(name)).toString());
    }
  }

  @AfterEach
  void restoreSpareFolders() {
    SPARE_FOLDERS.forEach(name -> System.setProperty(name, original.getProperty(name)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"late.rle", "late.rle.gz", "late.cells", "late.lif"})
  void resultTooLargeForItsFormatIsReportedAndKept(String name) throws IOException {
    Path gun = Path.of("../assets/patterns/gosper-glider-gun.rle");
    Path out = Files.writeString(folder.resolve(name), "old");
    Outcome outcome = Outcome.of("", "run", gun, "-g", "3e10", "-o", out, "--json");
    // The gun has 36 cells, and adds a glider of 5 every 30 generations.
    assertThat(outcome.out()).contains("\"population\":\"5000000036\"");
    assertKept(outcome, folder.resolve("late.kept.mc"), "beyond the limit");
    assertThat(figuresOf(folder.resolve("late.kept.mc"))).isEqualTo(outcome.out().strip());
    assertThat(out).hasContent("old");
  }

  @Test
  void renderKeepsTheUniverseThatItCouldNotPaint() throws IOException {
    Path out = folder.resolve("a.png");
    Files.writeString(folder.resolve("a.kept.mc"), "earlier");
    InputStream pattern = inputThatFirst(() -> Files.createDirectories(out));
    Outcome outcome =
        Outcome.reading(pattern, terminal -> {}, "render", "-", "-g", 1103, "-o", out);
    assertKept(outcome, folder.resolve("a.kept-2.mc"), "cannot save " + out);
    assertThat(outcome.out()).contains("population  116");
    assertThat(figuresOf(folder.resolve("a.kept-2.mc"))).isEqualTo(AT_1103);
    assertThat(folder.resolve("a.kept.mc")).hasContent("earlier");
  }

  @Test
  void soupTooLargeForItsFormatIsReportedAndKept() {
    Path out = folder.resolve("a.lif");
    Outcome outcome =
        Outcome.of("", "soup", "--size", "5000x4001", "--density", 1, "--seed", 7, "-o", out);
    assertKept(outcome, folder.resolve("a.kept.mc"), "beyond the limit");
    assertThat(outcome.out()).contains("20005000 cells in 5000x4001, seed 7");
    assertThat(figuresOf(folder.resolve("a.kept.mc"))).contains("\"population\":\"20005000\"");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void resultGoesToTheFirstSpareFolderThatIsLeft(int missing) throws IOException {
    removeSpareFolders(missing);
    Outcome outcome = runWhileTheFolderVanishes(terminal -> {});
    Path kept = folder.resolve(SPARE_FOLDERS.get(missing)).resolve("out.kept.mc");
    assertKept(outcome, kept, "no such file or folder");
    assertThat(figuresOf(kept)).isEqualTo(AT_1103);
  }

  @Test
  void unfinishedRunGoesToASpareFolderToo() throws IOException {
    Path kept = folder.resolve("user.dir/out.partial.mc");
    runWhileTheFolderVanishes(Terminal::interrupt).assertRefused(1, "interrupted", "" + kept);
    assertThat(kept).isNotEmptyFile();
  }

  @Test
  void figuresArePrintedEvenIfNoFolderIsLeft() throws IOException {
    removeSpareFolders(SPARE_FOLDERS.size());
    Outcome outcome = runWhileTheFolderVanishes(terminal -> {});
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out().lines()).containsExactly(AT_1103);
    assertThat(outcome.err()).hasLineCount(1).contains("cannot save", "nor could it be kept");
  }

  @Test
  void figuresThatStandardOutputRefusesGoToStandardError() {
    PrintStream closed = new PrintStream(new ByteArrayOutputStream());
    closed.close();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(input(R_PENTOMINO), closed, new PrintStream(err, true, UTF_8), () -> false);
    assertThat(Main.run(new String[] {"run", "-", "-g", "1103", "--json"}, terminal)).isEqualTo(1);
    assertThat(err.toString(UTF_8)).contains("cannot write to standard output", AT_1103);
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @CsvSource({"missing/a.rle, no such folder", "out.rle, loop", "user.dir, is a folder"})
  void linkThatCannotBeWrittenThroughIsRefusedBeforeThePatternIsRead(String target, String cause)
      throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("out.rle"), Path.of(target));
    Outcome.of("<html>", "run", "-", "-o", link).assertRefused(1, link.toString(), cause);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void nameThatIsTooLongIsRefusedBeforeThePatternIsRead() {
    Path out = folder.resolve("a".repeat(300) + ".rle");
    Outcome.of("<html>", "run", "-", "-o", out).assertRefused(1, out.toString());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkToANewFileIsWrittenThrough() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("out.rle"), Path.of("user.home/new.rle"));
    Outcome.of(R_PENTOMINO, "run", "-", "-g", 1103, "-o", link);
    assertThat(link).isSymbolicLink();
    assertThat(figuresOf(folder.resolve("user.home/new.rle"))).isEqualTo(AT_1103);
    assertThat(folder.resolve("user.home").toFile().list()).containsExactly("new.rle");
  }

  @Test
  void fileThatGollyCannotReadIsSavedWithANotice() {
    Outcome far = Outcome.of(GLIDER, "run", "-", "-g", "2**40", "-o", folder.resolve("far.rle"));
    assertThat(far.status()).isZero();
    assertThat(far.err()).hasLineCount(1).contains("Golly", "macrocell (.mc)");

    Path soup = folder.resolve("soup.mc");
    Outcome b0 =
        Outcome.of("", "soup", "--size", "9x9", "--cells", 9, "--rule", "B0/S", "-o", soup);
    assertThat(b0.status()).isZero();
    assertThat(b0.err()).hasLineCount(1).contains("Golly", "RLE (.rle)");

    assertThat(Outcome.of(GLIDER, "run", "-", "-g", "2**40", "-o", folder.resolve("far.mc")).err())
        .isEmpty();
  }

  private Outcome runWhileTheFolderVanishes(Consumer<Terminal> preparation) throws IOException {
    Path doomed = Files.createDirectory(folder.resolve("doomed"));
    InputStream pattern = inputThatFirst(() -> Files.deleteIfExists(doomed));
    return Outcome.reading(
        pattern, preparation, "run", "-", "-g", 1103, "--json", "-o", doomed.resolve("out.rle"));
  }

  /** Returns the R-pentomino, which is read after OUT has been checked and before it is saved. */
  private static InputStream inputThatFirst(IoTask mishap) {
    return new FilterInputStream(input(R_PENTOMINO)) {
      @Override
      public int read(byte[] target, int offset, int length) throws IOException {
        mishap.run();
        return in.read(target, offset, length);
      }
    };
  }

  private void removeSpareFolders(int count) throws IOException {
    for (String name : SPARE_FOLDERS.subList(0, count)) {
      Files.delete(folder.resolve(name));
    }
  }

  private static InputStream input(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private static String figuresOf(Path file) {
    return Outcome.of("", "run", file, "--json").out().strip();
  }

  private static void assertKept(Outcome outcome, Path kept, String cause) {
    assertThat(outcome.err()).hasLineCount(1).contains(cause, "the result is kept in " + kept);
    assertThat(outcome.status()).isEqualTo(1);
  }
}
