package org.lifescope.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.explorer.Desk.GLIDER;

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

class DocumentsTest extends DeskTest {
  private static final String MARKED = "x = 3, y = 1, rule = LifeHistory\nADC!";

  @Test
  void aFailedLoadLeavesTheDocumentAndAsksNothing() throws IOException {
    desk.open(GLIDER);
    desk.toggle(9, 9);
    State before = desk.settle();
    desk.opening.open(Files.writeString(folder.resolve("page.rle"), "<html><body>404"));
    assertThat(desk.lastNotice()).contains("page.rle");
    desk.opening.open(folder.resolve("missing.rle"));
    assertThat(desk.lastNotice()).contains("missing.rle");
    assertThat(desk.settle()).isEqualTo(before);
    assertThat(desk.questions).isEmpty();
  }

  @Test
  void savingKeepsCellsGenerationAndComments() throws IOException {
    Path file = desk.open("#C A note.\nx = 3, y = 3\n" + GLIDER);
    desk.playback.goTo("1e6");
    desk.settle();
    desk.toggle(-5, 0);
    assertThat(desk.settle().unsaved()).isTrue();
    desk.saving.save();
    State saved = desk.settle();
    assertThat(saved.unsaved()).isFalse();
    desk.editor.undo();
    assertThat(desk.settle().unsaved()).isTrue();
    desk.editor.redo();

    desk.opening.open(file);
    assertThat(desk.universe()).isEqualTo(saved.universe());
    assertThat(desk.settle().document().description().comments()).containsExactly("A note.");
    assertThat(desk.explorer.settings().recentFiles()).containsExactly(file);
  }

  @Test
  void replacingEditsWaitsForTheAnswerAndForTheSave() throws IOException {
    desk.toggle(1, 1);
    desk.opening.openSoup(new Soup(9, 9, 20, 1), Rule.LIFE);
    desk.answer("Save");
    assertThat(desk.suggestion).hasFileName("Untitled.rle");
    assertThat(desk.cells()).hasSize(1);

    desk.saveDialog.accept(folder.resolve("no such folder/dot.rle"));
    assertThat(desk.lastNotice()).contains("cannot save");
    assertThat(desk.cells()).hasSize(1);

    desk.saveDialog.accept(folder.resolve("dot.rle"));
    assertThat(desk.cells()).hasSize(20);
    assertThat(Cell.setOf(PatternFiles.read(folder.resolve("dot.rle")).universe().pattern()))
        .containsExactly(new Cell(1, 1));
  }

  @Test
  void closingAsksOnlyAboutEdits() {
    List<String> exits = new ArrayList<>();
    desk.saving.requestClose(() -> exits.add("clean"));
    desk.toggle(1, 1);
    desk.saving.requestClose(() -> exits.add("edited"));
    desk.settle();
    assertThat(exits).containsExactly("clean");
    desk.answer("Discard");
    assertThat(exits).containsExactly("clean", "edited");
  }

  @Test
  void aLossyFileIsOverwrittenOnlyOnRequestUnderAnyName() throws IOException {
    Path file = desk.open(MARKED);
    assertThat(desk.notices).isNotEmpty();
    desk.saving.save();
    desk.answer("Save a copy");
    assertThat(desk.suggestion).isEqualTo(folder.resolve("opened-2.rle"));
    desk.saveDialog.accept(desk.suggestion);

    desk.saving.saveAs(Files.createSymbolicLink(folder.resolve("link.rle"), file));
    desk.settle();
    assertThat(file).hasContent(MARKED);
    desk.answer("Overwrite");
    assertThat(file).content().contains("obo!");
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
    desk.opening.open(zip);
    desk.answer("rows/4.rle");
    assertThat(desk.cells()).hasSize(4);
    assertThat(desk.settle().document().name()).isEqualTo("4.rle");
    assertThat(desk.settle().document().file()).isNull();
  }

  @Test
  void anUnknownRuleNameOffersTheNearestAndTakesATypedRule() throws IOException {
    desk.open("x = 3, y = 1, rule = HighLyfe:T20,20\n3o!");
    assertThat(desk.questions.element().text()).contains("opened.rle", "HighLyfe");
    desk.answer("HighLife (B36/S23)");
    assertThat(desk.universe().rule()).isEqualTo(Rule.parse("B36/S23:T20,20"));

    desk.clipboard = "x = 4, y = 1, rule = MyOwnRule\n4o!";
    desk.opening.openClipboard();
    desk.settle();
    Consumer<String> typed = desk.questions.pop().typedAnswer().action();
    assertThatThrownBy(() -> typed.accept("B9")).isInstanceOf(IllegalArgumentException.class);
    typed.accept("b34/s34");
    assertThat(desk.universe().rule()).isEqualTo(Rule.parse("B34/S34"));
    assertThat(desk.cells()).hasSize(4);
  }

  @Test
  void savingSuggestsWhatGollyReadsAndWarnsOfWhatItDoesNot() {
    desk.opening.openSoup(new Soup(1100, 1000, 1 << 20, 1), Rule.parse("B03/S23"));
    desk.saving.save();
    desk.settle();
    assertThat(desk.suggestion).hasFileName("Soup 1.rle");
    desk.saveDialog.accept(folder.resolve("flashing.mc"));
    assertThat(desk.lastNotice()).contains("Golly refuses", ".rle");
  }

  @Test
  void theClipboardOpensWithItsRule() {
    desk.clipboard = "#N Row\nx = 3, y = 1, rule = B36/S23\n3o!";
    desk.opening.openClipboard();
    assertThat(desk.universe().rule()).isEqualTo(Rule.parse("B36/S23"));
    assertThat(desk.settle().document().name()).isEqualTo("Row");
  }

  @Test
  void theWelcomePatternIsAlreadyRunning() {
    desk.opening.openWelcome();
    desk.until(() -> desk.explorer.state().universe().generation().intValue() > 1);
    assertThat(desk.explorer.state().running()).isTrue();
    assertThat(desk.explorer.state().universe().pattern().isEmpty()).isFalse();
  }
}
