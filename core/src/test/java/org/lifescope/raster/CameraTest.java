package org.lifescope.raster;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Limits;

class CameraTest {
  private static final Camera HOME = Camera.of(800, 600);

  @Test
  void pixelsAndCellsCorrespond() {
    Camera camera = HOME.withScaleLog2(3);
    assertThat(camera.cellX(400)).isEqualTo(0);
    assertThat(camera.cellX(399.5)).isEqualTo(-1);
    assertThat(camera.cellY(317)).isEqualTo(2);
    assertThat(camera.pixelX(BigInteger.TEN)).isEqualTo(480);
    assertThat(camera.panned(16, -8).pixelY(ZERO)).isEqualTo(292);
  }

  @ParameterizedTest
  @ValueSource(ints = {200, Limits.MAX_LOG2 - 1})
  void movesFarOutAreThoseAtTheOrigin(int log2) {
    BigInteger far = ONE.shiftLeft(log2);
    Random random = new Random(1);
    Camera near = HOME;
    Camera distant = HOME.translated(far, far.negate());
    for (int i = 0; i < 200; i++) {
      double x = random.nextDouble(800);
      double y = random.nextDouble(600);
      double zoom = random.nextDouble(-1, 1);
      near = near.zoomedAt(x, y, zoom).panned(y / 9, -x / 9);
      distant = distant.zoomedAt(x, y, zoom).panned(y / 9, -x / 9);
      assertThat(distant.pixelX(far)).isEqualTo(near.pixelX(ZERO));
      assertThat(distant.cellY(y).add(far)).isEqualTo(near.cellY(y));
    }
  }

  @Test
  void zoomKeepsTheCellUnderThePointerToTheLimitAndBack() {
    Camera camera = HOME.withScaleLog2(4);
    BigInteger cell = camera.cellX(123.4);
    Camera out = camera.zoomedAt(123.4, 77, -1e6);
    assertThat(out.scaleLog2()).isEqualTo(Camera.MIN_SCALE_LOG2);
    assertThat(out.zoomedAt(123.4, 77, 1e6).scaleLog2()).isEqualTo(Camera.MAX_SCALE_LOG2);
    assertThat(camera.zoomedAt(123.4, 77, -20_000.3).zoomedAt(123.4, 77, 20_001).cellX(123.4))
        .isEqualTo(cell);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 70, 2000, Limits.MAX_LOG2})
  void fitFillsNineTenthsOfTheView(int log2) {
    BigInteger side = ONE.shiftLeft(log2);
    Box box = new Box(side.negate(), ZERO, side, side);
    Camera camera = HOME.fitted(box);
    assertThat(camera.pixelY(box.top())).isCloseTo(30, within(0.01));
    assertThat(camera.pixelY(side)).isCloseTo(570, within(0.01));
    assertThat(camera.pixelX(box.left())).isCloseTo(130, within(0.01));
  }

  @Test
  void theWayBetweenTwoZoomsKeepsTheirCommonPoint() {
    Camera from = HOME.withScaleLog2(-3000);
    Camera to = from.zoomedAt(100, 500, 3004);
    BigInteger cell = to.cellX(100);
    for (double share = 0; share <= 1; share += 0.125) {
      assertThat(from.towards(to, share).pixelX(cell)).isCloseTo(to.pixelX(cell), within(16.0));
      assertThat(to.towards(from, share).pixelX(cell)).isCloseTo(to.pixelX(cell), within(16.0));
    }
    assertThat(from.towards(to, 1)).isEqualTo(to);
  }
}
