package org.lifescope.ui.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Workbench;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.raster.Camera;
import org.lifescope.settings.Scrolling;
import org.lifescope.settings.Settings;
import org.lifescope.ui.kit.ScrollReader;

/** Feeds the view with the scroll events that GLFW makes of each system's devices. */
class PlaneScrollerTest {
  private static final int PIXELS_PER_POINT = 2;
  private static final long FRAME_NANOS = 16_000_000;
  private static final double MAC_SLOW_NOTCH = 6554 / 65536.0;

  /** The points in each event of a swipe of 200 points, which speeds up and then coasts. */
  private static final int[] SWIPE = {1, 2, 5, 10, 20, 30, 35, 30, 25, 15, 10, 7, 4, 3, 2, 1};

  private Workbench workbench;
  private Explorer explorer;
  private PlaneScroller scroller;
  private ScrollReader reader = new ScrollReader(false);
  private Camera start;
  private long nanos;
  private boolean control;
  private Scrolling preference = Scrolling.BY_DEVICE;

  @BeforeEach
  void openView(@TempDir Path home) {
    Frontend deaf =
        (Frontend)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Frontend.class},
                (proxy, method, arguments) -> null);
    workbench = new Workbench(deaf, new Settings(home), List.of());
    explorer = workbench.front();
    explorer.view().resize(800, 600);
    scroller = new PlaneScroller(explorer.view(), PIXELS_PER_POINT);
    start = settled();
  }

  @AfterEach
  void closeView() {
    workbench.close();
  }

  @Test
  void aMacTrackpadMovesThePictureWithTheFingers() {
    reader = new ScrollReader(true);
    for (int i = 0; i < SWIPE.length; i++) {
      // The fingers waver, so that either axis may lead.
      send(i % 4 == 0 ? 0.3 : 0, SWIPE[i] * 0.1);
    }
    assertPanned(-12, -200);
  }

  @Test
  void aMacSwipeThatBeginsOnAWholeAmountIsStillASwipe() {
    reader = new ScrollReader(true);
    send(0, 1);
    send(0, 2.5);
    assertPanned(0, -35);
  }

  @Test
  void aMacTrackpadZoomsGentlyWithCmdAndCoastsWithoutIt() {
    reader = new ScrollReader(true);
    for (int i = 0; i < SWIPE.length; i++) {
      control = i < 7;
      send(0.2, -SWIPE[i] * 0.1);
    }
    assertZoomed(1.25);
  }

  @Test
  void aMacWheelZoomsAlikeForSlowAndFastNotches() {
    reader = new ScrollReader(true);
    for (double lines : new double[] {MAC_SLOW_NOTCH, 55_000 / 65536.0, 3, 480_001 / 65536.0}) {
      send(0, lines);
    }
    assertZoomed(-2);
  }

  @Test
  void aWindowsTouchpadPansThoughItsAxesComeApart() {
    for (int units : new int[] {2, 13, 30, 120, 60, 15}) {
      send(0, units / 120.0);
      send(-units / 120.0, 0);
    }
    assertPanned(160, -160);
  }

  @Test
  void aWindowsPinchComesAsCtrlWithScrollingAndZooms() {
    control = true;
    for (int i = 0; i < 40; i++) {
      send(0, -6 / 120.0);
    }
    assertZoomed(1);
  }

  @Test
  void aFineWheelZoomsAsFarAsACoarseOne() {
    for (int i = 0; i < 16; i++) {
      send(0, -15 / 120.0);
    }
    assertZoomed(1);
  }

  @Test
  void aWheelZoomsAgainAfterATouchpadHasPanned() {
    send(0, 7 / 120.0);
    start = settled();
    nanos += 1_000_000_000;
    send(0, 1);
    assertZoomed(-0.5);
  }

  @Test
  void aSlantingX11SwipeThatBeginsSidewaysOnlyPans() {
    send(1, 0);
    send(0, 1);
    send(1, 0);
    assertPanned(-160, -80);
  }

  @Test
  void aSlantingX11SwipeThatBeginsUpwardOnlyZooms() {
    send(0, -1);
    send(1, 0);
    send(0, -1);
    assertZoomed(1);
  }

  @Test
  void thePreferenceMakesNotchesPan() {
    preference = Scrolling.PANS;
    send(0, -1);
    assertPanned(0, 80);
  }

  @Test
  void thePreferenceMakesATouchpadZoom() {
    preference = Scrolling.ZOOMS;
    send(0, -48 / 120.0);
    assertZoomed(0.2);
  }

  /** Sends amounts to the right and down, rounded to floats as LibGDX rounds them. */
  private void send(double right, double down) {
    nanos += FRAME_NANOS;
    scroller.scroll(reader.read((float) right, (float) down, nanos), 100, 50, control, preference);
  }

  private Camera settled() {
    await()
        .pollInterval(Duration.ofMillis(40))
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(
            () -> {
              explorer.update();
              assertThat(explorer.view().isMoving()).isFalse();
            });
    return explorer.view().camera();
  }

  private void assertPanned(double rightPoints, double downPoints) {
    Camera end = settled();
    assertThat(end.scaleLog2()).isEqualTo(start.scaleLog2());
    assertThat(end.pixelX(BigInteger.ZERO) - start.pixelX(BigInteger.ZERO))
        .isCloseTo(rightPoints * PIXELS_PER_POINT, within(0.01));
    assertThat(end.pixelY(BigInteger.ZERO) - start.pixelY(BigInteger.ZERO))
        .isCloseTo(downPoints * PIXELS_PER_POINT, within(0.01));
  }

  private void assertZoomed(double doublings) {
    Camera end = settled();
    assertThat(end.scaleLog2() - start.scaleLog2()).isCloseTo(doublings, within(1e-5));
    double factor = Math.pow(2, doublings);
    assertThat(end.pixelX(BigInteger.ZERO) - 100)
        .as("the distance from the pointer to the origin")
        .isCloseTo((start.pixelX(BigInteger.ZERO) - 100) * factor, within(0.1));
  }
}
