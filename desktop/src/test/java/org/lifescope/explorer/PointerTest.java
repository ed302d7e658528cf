package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.Desk.GLIDER;
import static org.lifescope.explorer.Desk.big;

import java.io.IOException;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifescope.pattern.Box;
import org.lifescope.testing.Cell;

class PointerTest extends DeskTest {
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
    return desk.explorer.view().camera().pixelX(big(cell)) + 2;
  }

  private double pixelY(long cell) {
    return desk.explorer.view().camera().pixelY(big(cell)) + 2;
  }

  private Pointer pointer() {
    return desk.explorer.pointer();
  }

  @Test
  void aFastStrokeHasNoGapsAndErasesIfItBeginsOnALiveCell() {
    pointer().setTool(Tool.DRAW);
    press(-10, 0);
    move(10, 0);
    release(15, 5);
    assertThat(desk.cells()).hasSize(26).contains(new Cell(3, 0), new Cell(12, 2));

    press(0, 0);
    release(-12, 0);
    assertThat(desk.cells()).hasSize(15);
    desk.editor.undo();
    assertThat(desk.cells()).hasSize(26);
  }

  @Test
  void drawingWhileRunningPausesAndKeepsTheStroke() throws IOException {
    desk.open("2o$2o!");
    desk.playback.run();
    desk.until(() -> desk.explorer.state().universe().generation().signum() > 0);
    pointer().setTool(Tool.DRAW);
    press(5, 5);
    release(5, 5);
    assertThat(desk.settle().running()).isFalse();
    assertThat(desk.cells()).hasSize(5).contains(new Cell(5, 5));
  }

  @Test
  void thePencilPansWhenCellsAreSmallerThanPixels() {
    desk.explorer.view().zoomAtOnce(0, 0, -10);
    BigInteger grabbed = desk.explorer.view().camera().cellX(100);
    pointer().setTool(Tool.DRAW);
    pointer().press(100, 100, false);
    pointer().release(300, 100);
    assertThat(desk.cells()).isEmpty();
    assertThat(desk.lastNotice()).contains("Zoom in");
    assertThat(desk.explorer.view().camera().cellX(300)).isEqualTo(grabbed);
  }

  @Test
  void aDragSelectsADragInsideMovesAndAClickOutsideDeselects() throws IOException {
    desk.open(GLIDER);
    pointer().setTool(Tool.SELECT);
    press(2, 2);
    move(0, 0);
    assertThat(pointer().selection()).isEqualTo(Box.of(0, 0, 3, 3));
    release(0, 0);

    press(1, 1);
    move(5, 2);
    desk.settle();
    assertThat(pointer().ghost().box()).isEqualTo(Box.of(4, 1, 3, 3));
    release(5, 2);
    assertThat(desk.universe().pattern().bounds()).isEqualTo(Box.of(4, 1, 3, 3));
    assertThat(pointer().ghost()).isNull();

    press(-3, -3);
    release(-3, -3);
    assertThat(desk.settle().selection()).isNull();
  }

  @Test
  void aPasteLandsWhereItsGhostIsUnlessStopped() {
    desk.clipboard = GLIDER;
    desk.explorer.clipboard().paste();
    desk.explorer.stop();
    assertThat(desk.settle().floating()).isNull();

    desk.explorer.clipboard().paste();
    desk.settle();
    move(10, -4);
    Pointer.Ghost ghost = pointer().ghost();
    assertThat(ghost.box()).isEqualTo(Box.of(9, -5, 3, 3));
    assertThat(ghost.camera().cellX(pixelX(9))).isEqualTo(ghost.cells().bounds().left());
    press(10, -4);
    release(10, -4);
    assertThat(desk.universe().pattern().bounds()).isEqualTo(ghost.box());
  }
}
