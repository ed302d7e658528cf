package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.R_PENTOMINO;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Box;
import org.lifescope.raster.Camera;
import org.lifescope.session.State;

class ViewportTest extends HeadlessWindowTest {
  private Viewport view() {
    return window.explorer.view();
  }

  private boolean showsAll() {
    Box bounds = window.universe().pattern().bounds();
    return view().camera().visible().intersect(bounds).equals(bounds);
  }

  @Test
  void aFileOpensFittedAndStaysSoThroughAResize() throws IOException {
    window.open("#CXRLE Pos=" + ONE.shiftLeft(200) + ",0\nx = 1000, y = 1\n1000o!");
    view().resize(400, 700);
    assertThat(showsAll()).isTrue();
    assertThat(view().camera().visible().width()).isLessThan(big(1200));
  }

  @Test
  void theWheelEasesAndKeepsTheCellUnderThePointer() throws IOException {
    window.open(GLIDER);
    Camera before = view().camera();
    view().zoomAt(100, 50, -1.5);
    assertThat(view().camera()).isEqualTo(before);
    view().zoomAt(100, 50, -1.5);
    window.until(
        () -> {
          assertThat(view().camera().cellX(100)).isEqualTo(before.cellX(100));
          return !view().isMoving();
        });
    assertThat(view().camera().scaleLog2()).isCloseTo(before.scaleLog2() - 3, within(1e-9));
  }

  @Test
  void aNotchInEveryFrameMovesTheCameraMeanwhile() {
    AtomicLong clock = new AtomicLong();
    State state = window.explorer.state();
    Viewport view = new Viewport(state, clock::get, () -> {});
    view.resize(800, 600);
    double before = view.camera().scaleLog2();
    for (int frame = 0; frame < 20; frame++) {
      clock.addAndGet(16_000_000);
      view.zoomAt(100, 50, -0.5);
      view.update(state);
    }
    assertThat(before - view.camera().scaleLog2()).isBetween(5.0, 10.0);
  }

  @Test
  void backAndForwardPassThroughTheViewsWhereTheCameraRested() {
    AtomicLong clock = new AtomicLong();
    Viewport view = new Viewport(window.explorer.state(), clock::get, () -> {});
    view.resize(800, 600);
    Camera first = view.destination();
    assertThat(view.canGoBack()).isFalse();

    for (int frame = 0; frame < 100; frame++) {
      clock.addAndGet(16_000_000);
      view.pan(3, 0);
    }
    Camera dragged = view.destination();
    view.goTo(ONE.shiftLeft(200), ONE);
    Camera far = view.destination();

    view.back();
    assertThat(view.destination()).isEqualTo(dragged);
    view.back();
    assertThat(view.destination()).isEqualTo(first);
    assertThat(view.canGoBack()).isFalse();
    view.forward();
    view.forward();
    assertThat(view.destination()).isEqualTo(far);

    view.back();
    view.zoom(1);
    assertThat(view.canGoForward()).isFalse();
    view.back();
    assertThat(view.destination()).isEqualTo(dragged);
  }

  @Test
  void autoFitKeepsUpUntilTheUserPans() throws IOException {
    window.open(R_PENTOMINO);
    view().setAutoFit(true);
    window.playback.goTo("2^100");
    assertThat(showsAll()).isTrue();
    window.playback.reset();
    window.settle();
    assertThat(view().camera().scaleLog2()).isGreaterThan(4);

    view().pan(1, 1);
    window.playback.goTo("2^100");
    assertThat(showsAll()).isFalse();
  }
}
