package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifescope.editing.Selection;
import org.lifescope.pattern.Box;
import org.lifescope.testing.Cell;

class PointerTest extends HeadlessWindowTest {
  private void press(long x, long y) {
    pointer().press(pixelX(x), pixelY(y), false);
  }

  private void move(long x, long y) {
    pointer().move(pixelX(x), pixelY(y));
  }

  private void release(long x, long y) {
    pointer().release(pixelX(x), pixelY(y));
  }

  private double pixelX(long cell) {
    return window.explorer.view().camera().pixelX(big(cell)) + 2;
  }

  private double pixelY(long cell) {
    return window.explorer.view().camera().pixelY(big(cell)) + 2;
  }

  private Pointer pointer() {
    return window.explorer.pointer();
  }

  @Test
  void aFastStrokeHasNoGapsAndErasesIfItBeginsOnALiveCell() {
    pointer().setTool(Tool.DRAW);
    press(-10, 0);
    move(10, 0);
    release(15, 5);
    assertThat(window.cells()).hasSize(26).contains(new Cell(3, 0), new Cell(12, 2));

    press(0, 0);
    release(-12, 0);
    assertThat(window.cells()).hasSize(15);
    window.editor.undo();
    assertThat(window.cells()).hasSize(26);
  }

  @Test
  void drawingWhileRunningPausesAndKeepsTheStroke() throws IOException {
    window.open("2o$2o!");
    window.playback.play();
    window.until(() -> window.explorer.state().universe().generation().signum() > 0);
    pointer().setTool(Tool.DRAW);
    press(5, 5);
    release(5, 5);
    assertThat(window.settle().playing()).isFalse();
    assertThat(window.cells()).hasSize(5).contains(new Cell(5, 5));
  }

  @Test
  void thePencilPansWhenCellsAreSmallerThanPixels() {
    window.explorer.view().zoomAtOnce(0, 0, -10);
    BigInteger grabbed = window.explorer.view().camera().cellX(100);
    pointer().setTool(Tool.DRAW);
    pointer().press(100, 100, false);
    pointer().release(300, 100);
    assertThat(window.cells()).isEmpty();
    assertThat(window.lastNotice()).contains("Zoom in");
    assertThat(window.explorer.view().camera().cellX(300)).isEqualTo(grabbed);
  }

  @Test
  void aDragSelectsADragInsideMovesAndAClickOutsideDeselects() throws IOException {
    window.open(GLIDER);
    pointer().setTool(Tool.SELECT);
    press(2, 2);
    move(0, 0);
    assertThat(pointer().selection()).isEqualTo(Selection.of(Box.of(0, 0, 3, 3)));
    release(0, 0);

    press(1, 1);
    move(5, 2);
    window.settle();
    assertThat(pointer().preview().box()).isEqualTo(Box.of(4, 1, 3, 3));
    release(5, 2);
    assertThat(window.universe().pattern().bounds()).isEqualTo(Box.of(4, 1, 3, 3));
    assertThat(pointer().preview()).isNull();

    press(-3, -3);
    release(-3, -3);
    assertThat(window.settle().selection()).isNull();
  }

  @Test
  void aPasteLandsWhereItsGhostIsUnlessStopped() {
    window.clipboard = GLIDER;
    window.explorer.clipboard().paste();
    window.explorer.stop();
    assertThat(window.settle().floating()).isNull();

    window.explorer.clipboard().paste();
    window.settle();
    move(10, -4);
    Pointer.Preview preview = pointer().preview();
    assertThat(preview.box()).isEqualTo(Box.of(9, -5, 3, 3));
    assertThat(preview.camera().cellX(pixelX(9))).isEqualTo(preview.cells().bounds().left());
    press(10, -4);
    release(10, -4);
    assertThat(window.universe().pattern().bounds()).isEqualTo(preview.box());
  }
}
