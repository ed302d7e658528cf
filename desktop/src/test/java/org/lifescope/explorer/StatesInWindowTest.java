package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.rule.Family;
import org.lifescope.rule.Rule;
import org.lifescope.session.State;

/** The window's commands on patterns of many states. */
class StatesInWindowTest extends HeadlessWindowTest {
  private static final String MARKED = "x = 5, y = 1, rule = LifeSuper\nABCDI!";
  private static final String RULE =
      "@RULE Drip\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n010002\n";

  @Test
  void markingsAreKeptConvertedAndBroughtBackByUndo() throws IOException {
    window.open(MARKED);
    assertThat(window.notices).isEmpty();
    assertThat(row()).isEqualTo("LifeSuper 12349");
    window.editor.convertTo(Family.HISTORY);
    assertThat(row()).isEqualTo("LifeHistory 12341");
    window.editor.convertTo(Family.TWO_STATE);
    assertThat(row()).isEqualTo("B3/S23 10101");
    assertThat(window.lastNotice()).contains("3 cells changed state");
    window.editor.undo();
    window.editor.undo();
    window.editor.transform(Symmetry.FLIP_LEFT_RIGHT);
    assertThat(row()).isEqualTo("LifeSuper 94321");
  }

  @Test
  void aRuleWithNoBaseIsNotConverted() throws IOException {
    window.open("x = 1, y = 1, rule = JvN29\nI!");
    window.editor.convertTo(Family.HISTORY);
    assertThat(window.lastNotice()).isEqualTo("JvN29 is not built on a two-state rule");
    assertThat(row()).isEqualTo("JvN29 90000");
  }

  @Test
  void thePencilDrawsThePickedStateAndErasesIt() throws IOException {
    window.open(MARKED);
    window.lookAt(0, 0, 4);
    window.explorer.pointer().setTool(Tool.PICK);
    click(3);
    click(0);
    click(3);
    assertThat(row()).isEqualTo("LifeSuper 42309");
    window.editor.convertTo(Family.TWO_STATE);
    window.settle();
    click(0);
    assertThat(row()).isEqualTo("B3/S23 10101");
  }

  @Test
  void pastedCellsTakeTheStatesOfThePresentRule() throws IOException {
    window.open(MARKED);
    window.explorer.clipboard().copy();
    window.settle();
    for (boolean fromText : List.of(false, true)) {
      window.clipboard += fromText ? "\n" : "";
      window.open("x = 1, y = 1, rule = LifeHistory\nF!");
      window.explorer.clipboard().paste();
      window.explorer.clipboard().place(big(2), big(0));
      assertThat(row()).isEqualTo("LifeHistory 12341");
      window.editor.undo();
    }
  }

  @Test
  void aPastedRuleCanBeKeptAndTheOneItReplacesIsNotLost() throws IOException {
    Path kept = folder.resolve("home/rules/Drip.rule");
    window.clipboard = "[code]" + RULE + "[/code]";
    window.explorer.clipboard().paste();
    window.answer("Keep and use");
    assertThat(window.universe().rule()).hasToString("Drip");
    assertThat(kept).hasContent(RULE);

    window.clipboard = RULE.replace("0002", "0001");
    window.opening.openClipboard(Rule.LIFE);
    window.answer("Keep");
    assertThat(kept.resolveSibling("Drip.rule.old")).hasContent(RULE);
    State state = window.settle();
    assertThat(window.explorer.rules().parse("Drip:T9,9", state).file())
        .isEqualTo(state.universe().rule().file());
    assertThat(window.explorer.rules().parse("Drip", state).file().orElseThrow().text())
        .isEqualTo(window.clipboard);
  }

  @Test
  void aPastedRuleWithABuiltInNameIsRefused() {
    window.clipboard = RULE.replace("Drip", "LifeHistory");
    window.explorer.clipboard().paste();
    assertThat(window.lastNotice()).contains("another name");
    assertThat(window.questions).isEmpty();
  }

  @Test
  void aPostWithItsRuleFirstOpensAsAPattern() {
    window.clipboard = RULE + "x = 1, y = 1, rule = Drip\nA!";
    window.opening.openClipboard(Rule.LIFE);
    assertThat(window.universe().rule()).hasToString("Drip");
  }

  @Test
  void aBrokenPastedRuleGivesItsLine() {
    window.clipboard = RULE + "0100\n";
    window.explorer.clipboard().paste();
    assertThat(window.lastNotice()).startsWith("clipboard:7: the transition has 4 entries");
    assertThat(window.questions).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {MARKED, "x = 2, y = 1, rule = Drip\nAB!\n" + RULE})
  void unsavedWorkIsRecoveredWithItsRule(String text) throws IOException {
    window.open(text);
    window.toggle(4, 4);
    Universe edited = window.universe();
    window.close();
    Files.delete(folder.resolve("opened.rle"));
    window = new HeadlessWindow(folder);
    window.answer("Recover");
    assertThat(window.universe()).isEqualTo(edited);
  }

  @Test
  void aFileWithNoPlaceForStatesIsNotSavedOver() throws IOException {
    window.opening.open(Files.writeString(folder.resolve("glider.cells"), ".O\n..O\nOOO\n"));
    window.editor.convertTo(Family.HISTORY);
    window.saving.save();
    window.settle();
    assertThat(window.suggestion).hasFileName("glider.rle");
  }

  @Test
  void theTimelineGoesBackThroughEveryState() throws IOException {
    window.open("x = 3, y = 3, rule = LifeHistory\n.A$2.A$3C!");
    window.playback.goTo(big(1000));
    window.settle();
    window.playback.goTo(big(2));
    assertThat(window.universe().pattern().populationByState().toString())
        .isEqualTo("{1=3, 2=2, 3=2, 4=1}");
  }

  private void click(int column) {
    Camera camera = window.explorer.view().camera();
    double x = camera.pixelX(big(column)) + 8;
    double y = camera.pixelY(big(0)) + 8;
    window.explorer.pointer().press(x, y, false);
    window.explorer.pointer().release(x, y);
    window.settle();
  }

  /** Returns the rule, and the states of the first five cells. */
  private String row() {
    Universe universe = window.universe();
    return universe.rule()
        + " "
        + IntStream.range(0, 5)
            .mapToObj(x -> "" + universe.pattern().state(big(x), big(0)))
            .collect(Collectors.joining());
  }
}
