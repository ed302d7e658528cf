package org.lifescope.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.lifescope.format.PatternFiles;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;
import org.lifescope.session.State;
import org.lifescope.testing.Cell;

class DocumentsTest extends HeadlessWindowTest {
  private static final String TWO_PATTERNS = "x = 3, y = 1\nobo!\nx = 2, y = 1\n2o!";

  @Test
  void aFailedLoadLeavesTheDocumentAndAsksNothing() throws IOException {
    window.open(GLIDER);
    window.toggle(9, 9);
    State before = window.settle();
    window.opening.open(Files.writeString(folder.resolve("page.rle"), "<html><body>404"));
    assertThat(window.lastNotice()).contains("page.rle");
    window.opening.open(folder.resolve("missing.rle"));
    assertThat(window.lastNotice()).contains("missing.rle");
    assertThat(window.settle()).isEqualTo(before);
    assertThat(window.questions).isEmpty();
  }

  @Test
  void savingKeepsCellsGenerationAndComments() throws IOException {
    Path file = window.open("#C A note.\nx = 3, y = 3\n" + GLIDER);
    window.playback.goTo("1e6");
    window.settle();
    window.toggle(-5, 0);
    assertThat(window.settle().unsaved()).isTrue();
    window.saving.save();
    State saved = window.settle();
    assertThat(saved.unsaved()).isFalse();
    window.editor.undo();
    assertThat(window.settle().unsaved()).isTrue();
    window.editor.redo();

    window.opening.open(file);
    assertThat(window.universe()).isEqualTo(saved.universe());
    assertThat(window.settle().document().description().comments()).containsExactly("A note.");
    assertThat(window.explorer.settings().recentFiles()).containsExactly(file);
  }

  @Test
  void replacingEditsWaitsForTheAnswerAndForTheSave() throws IOException {
    window.toggle(1, 1);
    window.opening.openSoup(new Soup(9, 9, 20, 1), Rule.LIFE);
    window.answer("Save");
    assertThat(window.suggestion).hasFileName("Untitled.rle");
    assertThat(window.cells()).hasSize(1);

    window.saveDialog.accept(folder.resolve("no such folder/dot.rle"));
    assertThat(window.lastNotice()).contains("cannot save");
    assertThat(window.cells()).hasSize(1);

    window.saveDialog.accept(folder.resolve("dot.rle"));
    assertThat(window.cells()).hasSize(20);
    assertThat(Cell.setOf(PatternFiles.read(folder.resolve("dot.rle")).universe().pattern()))
        .containsExactly(new Cell(1, 1));
  }

  @Test
  void closingAsksOnlyAboutEdits() {
    List<String> exits = new ArrayList<>();
    window.saving.requestClose(() -> exits.add("clean"));
    window.toggle(1, 1);
    window.saving.requestClose(() -> exits.add("edited"));
    window.settle();
    assertThat(exits).containsExactly("clean");
    window.answer("Discard");
    assertThat(exits).containsExactly("clean", "edited");
  }

  @Test
  void aLossyFileIsOverwrittenOnlyOnRequestUnderAnyName() throws IOException {
    Path file = window.open(TWO_PATTERNS);
    assertThat(window.notices).isNotEmpty();
    window.saving.save();
    window.answer("Save a copy");
    assertThat(window.suggestion).isEqualTo(folder.resolve("opened-2.rle"));
    window.saveDialog.accept(window.suggestion);

    window.saving.saveAs(Files.createSymbolicLink(folder.resolve("link.rle"), file));
    window.settle();
    assertThat(file).hasContent(TWO_PATTERNS);
    window.answer("Overwrite");
    assertThat(file).content().contains("rule = B3/S23\nobo!");
  }

  @Test
  void aZipOfSeveralPatternsAsksWhich() throws IOException {
    Path zip = folder.resolve("two.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (int cells = 3; cells <= 4; cells++) {
        out.putNextEntry(new ZipEntry("rows/" + cells + ".rle"));
        out.write(("x = 4, y = 1\n" + cells + "o!").getBytes(UTF_8));
      }
    }
    window.opening.open(zip);
    window.answer("rows/4.rle");
    assertThat(window.cells()).hasSize(4);
    assertThat(window.settle().document().name()).isEqualTo("4.rle");
    assertThat(window.settle().document().file()).isNull();
  }

  @Test
  void anUnknownRuleNameOffersTheNearestAndTakesATypedRule() throws IOException {
    window.open("x = 3, y = 1, rule = HighLyfe:T20,20\n3o!");
    assertThat(window.questions.element().text()).contains("opened.rle", "HighLyfe");
    window.answer("HighLife (B36/S23)");
    assertThat(window.universe().rule()).isEqualTo(Rule.parse("B36/S23:T20,20"));

    window.clipboard = "x = 4, y = 1, rule = MyOwnRule\n4o!";
    window.opening.openClipboard(Rule.LIFE);
    window.settle();
    Consumer<String> typed = window.questions.pop().typedAnswer().action();
    assertThatThrownBy(() -> typed.accept("B9")).isInstanceOf(IllegalArgumentException.class);
    typed.accept("b34/s34");
    assertThat(window.universe().rule()).isEqualTo(Rule.parse("B34/S34"));
    assertThat(window.cells()).hasSize(4);
  }

  @Test
  void savingSuggestsWhatGollyReadsAndWarnsOfWhatItDoesNot() {
    window.opening.openSoup(new Soup(1100, 1000, 1 << 20, 1), Rule.parse("B03/S23"));
    window.saving.save();
    window.settle();
    assertThat(window.suggestion).hasFileName("Soup 1.rle");
    window.saveDialog.accept(folder.resolve("flashing.mc"));
    assertThat(window.lastNotice()).contains("Golly refuses", ".rle");
  }

  @Test
  void theClipboardOpensWithItsRule() {
    window.clipboard = "#N Row\nx = 3, y = 1, rule = B36/S23\n3o!";
    window.opening.openClipboard(Rule.LIFE);
    assertThat(window.universe().rule()).isEqualTo(Rule.parse("B36/S23"));
    assertThat(window.settle().document().name()).isEqualTo("Row");
  }

  @Test
  void theWelcomePatternIsAlreadyRunning() {
    window.opening.openWelcome();
    window.until(() -> window.explorer.state().universe().generation().intValue() > 1);
    assertThat(window.explorer.state().playing()).isTrue();
    assertThat(window.explorer.state().universe().pattern().isEmpty()).isFalse();
  }
}
