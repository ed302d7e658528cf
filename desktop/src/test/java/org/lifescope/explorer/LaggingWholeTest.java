package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.R_PENTOMINO;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Speed;
import org.lifescope.session.State;
import org.lifescope.testing.Cell;
import org.lifescope.testing.SmallLife;

/** Commands that need the whole pattern, given while only a crop of it has reached the screen. */
class LaggingWholeTest extends HeadlessWindowTest {
  private final Universe start = Giants.withPentomino();

  @BeforeEach
  void lookAtThePentomino() throws IOException {
    window.open(start);
    window.lookAt(5000, 5000, 0);
  }

  private Universe truthAt(BigInteger generation) {
    Pattern pentomino = start.pattern().minus(Giants.fieldOfBlocks());
    Set<Cell> later = SmallLife.after(Cell.setOf(pentomino), generation.longValue());
    return start
        .withPattern(Giants.fieldOfBlocks().union(Cell.patternOf(later)))
        .withGeneration(generation);
  }

  /** Plays until the screen is ahead of the whole pattern, and returns the generation on it. */
  private BigInteger playAhead() {
    window.playback.play();
    window.until(() -> window.explorer.shown().generation().intValue() >= 5 && lags());
    return window.explorer.shown().generation();
  }

  private boolean lags() {
    return window.explorer.state().present().lags();
  }

  @Test
  void aPauseBringsTheWholePatternToTheScreen() {
    BigInteger seen = playAhead();

    window.playback.runOrPause();
    window.until(() -> !window.explorer.state().playing());
    BigInteger paused = window.explorer.shown().generation();

    assertThat(paused).isGreaterThanOrEqualTo(seen);
    assertThat(window.universe()).isEqualTo(truthAt(paused));
    assertThat(lags()).isFalse();
  }

  @Test
  void aSaveInPlayWritesTheWholePatternThoughEscFollowsAtOnce() throws IOException {
    BigInteger seen = playAhead();

    window.saving.saveAs(folder.resolve("saved.mc"));
    window.explorer.stop();
    window.settle();

    Universe saved = PatternFiles.read(folder.resolve("saved.mc")).universe();
    assertThat(saved.generation()).isGreaterThanOrEqualTo(seen);
    assertThat(saved).isEqualTo(truthAt(saved.generation()));
  }

  @Test
  void aCopyAndAnIdentificationTakeTheGenerationOnScreen() throws IOException {
    window.editor.select(Box.of(4900, 4900, 200, 200));
    window.playback.goTo("30");
    window.until(() -> window.explorer.shown().generation().intValue() == 30);

    window.explorer.clipboard().copy();
    window.explorer.identification().start();
    window.settle();

    Pattern copied =
        PatternFiles.parse(window.clipboard, "copy", ReadOptions.DEFAULT).universe().pattern();
    assertThat(copied.population())
        .isEqualTo(truthAt(big(30)).pattern().minus(Giants.fieldOfBlocks()).population());
    assertThat(window.explorer.identification().result().identity().generation()).isEqualTo(1103);
  }

  @Test
  void aPauseFromAfarKeepsToTheStep() {
    window.playback.setSpeed(Speed.DEFAULT.withStep(big(30)));
    window.playback.play();
    window.until(
        () -> {
          assertThat(window.explorer.state().universe().generation().intValue() % 30).isZero();
          return window.explorer.state().universe().generation().intValue() > 200;
        });
    window.explorer.view().zoomAtOnce(0, 0, -8);
    window.explorer.update();
    window.playback.runOrPause();

    assertThat(window.universe().generation().intValue() % 30).isZero();
  }

  @Test
  void undoAndRedoReturnToAGenerationThatOnlyACropHadReached() {
    window.playback.nextGeneration();
    window.until(() -> window.explorer.shown().generation().equals(ONE));
    window.playback.goTo("7");
    window.until(() -> window.explorer.shown().generation().intValue() == 7);

    window.editor.undo();
    assertThat(window.universe()).isEqualTo(truthAt(ONE));
    window.editor.redo();
    assertThat(window.universe()).isEqualTo(truthAt(big(7)));
  }

  @Test
  void activityColoursOutlastTheCatchingUp() {
    window.playback.toggleActivity();
    window.playback.goTo("9");
    window.settle();
    window.playback.nextGeneration();

    assertThat(window.settle().changes())
        .isEqualTo(truthAt(big(9)).pattern().xor(truthAt(big(10)).pattern()));
  }

  @Test
  void aSmallPatternNeverLagsAndShowsEveryGeneration() throws IOException {
    window.open(R_PENTOMINO);
    window.lookAt(500, 500, 5);
    window.playback.play();
    window.until(
        () -> {
          assertThat(lags()).isFalse();
          return window.explorer.shown().generation().intValue() >= 20;
        });
    window.playback.stop();

    State state = window.settle();
    assertThat(state.populations().samples().size())
        .isGreaterThan(state.universe().generation().intValue());
  }
}
