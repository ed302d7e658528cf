package org.lifescope.explorer;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.R_PENTOMINO;
import static org.lifescope.explorer.HeadlessWindow.big;
import static org.lifescope.testing.SmallLife.moved;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;
import org.lifescope.testing.SmallLife;

class TabsTest extends HeadlessWindowTest {
  private Path file(String name, String rle) throws IOException {
    return Files.writeString(folder.resolve(name), rle);
  }

  private List<String> titles() {
    window.settle();
    return window.workbench.tabs().stream().map(tab -> tab.state().title()).toList();
  }

  private void newTab() {
    window.workbench.openTab();
    window.settle();
  }

  @Test
  void severalFilesOpenInOrderAndKeepTheirOwnTimeAndRule() throws IOException {
    window.workbench.openAll(
        List.of(file("a.rle", GLIDER), file("b.rle", "x = 3, y = 1, rule = B36/S23\n3o!")));
    assertThat(titles()).containsExactly("a.rle", "b.rle");
    window.playback.goTo("40");
    window.workbench.selectNext(1);
    assertThat(window.universe())
        .extracting(Universe::generation, Universe::rule)
        .containsExactly(ZERO, Rule.parse("B36/S23"));
    window.workbench.selectNext(1);
    assertThat(window.universe().pattern()).isEqualTo(moved(SmallLife.GLIDER, 10, 10));
    window.workbench.openAll(List.of(file("c.rle", GLIDER), folder.resolve("missing.rle")));
    assertThat(titles()).containsExactly("a.rle", "c.rle", "Untitled", "b.rle");
    assertThat(window.lastNotice()).contains("missing.rle");
  }

  @Test
  void aCopyOfAnySizeIsPastedInAnotherTabAtOnce() throws IOException {
    Pattern huge = Pattern.filled(Box.of(0, 0, 1L << 50, 1L << 40));
    window.open(Universe.of(huge));
    window.explorer.clipboard().copy();
    window.workbench.openTab();
    Explorer second = window.workbench.front();
    second.clipboard().paste();
    second.parts().putAt(big(7), big(-9));
    assertThat(window.universe().pattern()).isEqualTo(moved(huge, 7, -9));
  }

  @Test
  void aDuplicateHasTheCellsAndTheViewAndNoFile() throws IOException {
    window.open(R_PENTOMINO);
    window.playback.goTo("50");
    window.lookAt(300, -200, 2);
    Explorer original = window.explorer;
    window.workbench.toggleBeside();
    assertThat(window.universe()).isEqualTo(original.state().universe());
    assertThat(window.settle().document().file()).isNull();
    assertThat(window.explorer.view().camera()).isEqualTo(original.view().camera());
    assertThat(window.workbench.shown()).containsExactly(original, window.explorer);
    window.workbench.select(original);
    assertThat(window.workbench.shown()).hasSize(2);
    window.workbench.requestClose(original);
    assertThat(titles()).containsExactly("opened copy");
    assertThat(window.workbench.shown()).hasSize(1);
  }

  @Test
  void aJumpGoesOnBehindAndDoesNotHoldUpTheTabInFront() throws IOException {
    window.open(new Soup(64, 64, 2000, 1).universe(Rule.parse("B2/S")));
    Explorer behind = window.explorer;
    window.workbench.openAll(List.of(file("a.rle", GLIDER)));
    window.settle();
    behind.playback().goTo("1e6");
    window.until(() -> behind.job() != null);
    window.playback.goTo("400");
    window.until(() -> window.explorer.state().universe().generation().equals(big(400)));
    assertThat(window.explorer.state().universe().pattern())
        .isEqualTo(moved(SmallLife.GLIDER, 100, 100));
    assertThat(behind.job()).isNotNull();
    behind.stop();
    window.settle();
    assertThat(behind.state().universe().generation()).isPositive();
  }

  @Test
  void quittingAsksAboutEachAndACancelGivesUpNothing() {
    window.toggle(1, 1);
    newTab();
    newTab();
    window.toggle(3, 3);
    AtomicBoolean exited = new AtomicBoolean();
    window.settle();
    window.workbench.requestQuit(() -> exited.set(true));
    window.answer("Discard");
    assertThat(window.explorer).isSameAs(window.workbench.tabs().get(2));
    window.questions.remove();
    assertThat(titles()).containsExactly("*Untitled", "Untitled", "*Untitled");

    window.workbench.requestQuit(() -> exited.set(true));
    window.answer("Discard");
    assertThat(exited).isFalse();
    window.answer("Discard");
    assertThat(exited).isTrue();
    window.close();
    window = new HeadlessWindow(folder);
    window.settle();
    assertThat(window.questions).isEmpty();
  }

  @Test
  void aCrashOffersEveryUnsavedTabBack() {
    for (int tab = 0; tab < 3; tab++) {
      newTab();
      window.toggle(tab, 9);
      window.settle();
    }
    window.close();
    window = new HeadlessWindow(folder);
    window.answer("Recover");
    assertThat(window.questions).isEmpty();
    assertThat(
            window.workbench.tabs().stream().map(tab -> tab.state().universe().pattern().bounds()))
        .containsExactlyInAnyOrder(Box.of(0, 9, 1, 1), Box.of(1, 9, 1, 1), Box.of(2, 9, 1, 1));
    assertThat(titles()).containsOnly("*Untitled");
  }

  @Test
  void aTabAsksBeforeItOverwritesWhatAnotherHasSaved() throws IOException {
    Path file = file("a.rle", GLIDER);
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    window.workbench.openAll(List.of(file, file));
    for (int x : new int[] {7, 9}) {
      window.settle();
      window.toggle(x, 0);
      window.saving.save();
      window.settle();
      window.workbench.selectNext(1);
    }
    assertThat(PatternFiles.read(file).universe().pattern().bounds().right()).isEqualTo(7);
    window.answer("Save a copy");
    assertThat(window.suggestion).hasFileName("a-2.rle");
  }

  @Test
  void closingTheLastTabLeavesAnEmptyOne() throws IOException {
    window.open(GLIDER);
    window.toggle(9, 9);
    window.workbench.requestClose(window.explorer);
    window.answer("Save");
    assertThat(titles()).containsExactly("Untitled");
    assertThat(PatternFiles.read(folder.resolve("opened.rle")).universe().pattern().population())
        .isEqualTo(6);
  }
}
