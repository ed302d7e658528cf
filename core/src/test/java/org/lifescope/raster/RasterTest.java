package org.lifescope.raster;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Pattern;
import org.lifescope.testing.Cell;

class RasterTest {
  private static final Pattern GLIDER = Cell.picture(".O.", "..O", "OOO");

  private final Raster raster = new Raster();

  @Test
  void eachTexelHasTheShadeOfTheCellsThatTheCameraPutsInIt() {
    Random random = new Random(1);
    for (int trial = 0; trial < 120; trial++) {
      Set<Cell> cells =
          Cell.soup(random, random.nextInt(-200, 200), random.nextInt(-200, 200), 70, 50);
      Camera camera =
          Camera.of(random.nextInt(1, 300), random.nextInt(1, 300))
              .withScaleLog2(random.nextDouble(-12, 2))
              .panned(random.nextDouble(-60, 60), random.nextDouble(-60, 60));
      raster.draw(Cell.patternOf(cells), camera);

      assertThat(raster.left()).isNegative();
      assertThat(raster.top() + raster.rows() * raster.texelPixels())
          .isGreaterThan(camera.height());
      assertShades(cells, camera);
    }
  }

  private void assertShades(Set<Cell> cells, Camera camera) {
    double cellPixels = Math.pow(2, camera.scaleLog2());
    Map<Cell, Integer> counts = new HashMap<>();
    for (Cell cell : cells) {
      double x = camera.pixelX(BigInteger.valueOf(cell.x())) + cellPixels / 2 - raster.left();
      double y = camera.pixelY(BigInteger.valueOf(cell.y())) + cellPixels / 2 - raster.top();
      counts.merge(new Cell(texel(x), texel(y)), 1, Integer::sum);
    }
    double area = Math.pow(raster.texelPixels() / cellPixels, 2);
    double worst = 0;
    for (int row = 0; row < raster.rows(); row++) {
      for (int column = 0; column < raster.columns(); column++) {
        int count = counts.getOrDefault(new Cell(column, row), 0);
        double share = Math.max(0, Math.min(1, (Math.log(count / area) / Math.log(2) + 11) / 10));
        double expected = count == 0 ? 0 : 112 + 143 * share;
        worst = Math.max(worst, Math.abs(raster.shade(column, row) - expected));
      }
    }
    assertThat(worst).as("%s", camera).isLessThan(3.1);
  }

  private long texel(double pixels) {
    return (long) Math.floor(pixels / raster.texelPixels());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 200, Limits.MAX_LOG2 - 1})
  void aLoneGliderIsVisibleAtEveryZoom(int log2) {
    BigInteger far = ONE.shiftLeft(log2);
    Pattern pattern = GLIDER.translate(far, far.negate());
    Camera camera = Camera.of(64, 64).fitted(pattern.bounds());
    for (double out = 0.3; out < 2 * Limits.MAX_LOG2; out *= 1.4) {
      raster.draw(pattern, camera.withScaleLog2(-out));
      assertThat(brightest()).as("at 2^-%s", out).isGreaterThanOrEqualTo(Raster.FAINTEST);
    }
  }

  @Test
  void aPictureFarOutIsTheOneAtTheOrigin() {
    BigInteger far = ONE.shiftLeft(200);
    Camera camera = Camera.of(90, 70).withScaleLog2(2.3).panned(3.3, 1.7);
    Raster near = new Raster();
    near.draw(GLIDER, camera);
    raster.draw(GLIDER.translate(far, far), camera.translated(far, far));
    assertThat(raster.shades()).isEqualTo(near.shades());
    assertThat(raster.left()).isEqualTo(near.left());
    assertThat(brightest()).isEqualTo(Raster.BRIGHTEST);
  }

  @Test
  void aPatternOutOfViewLeavesNothingOfTheLastPicture() {
    Camera camera = Camera.of(90, 70);
    raster.draw(Pattern.filled(Box.of(-99, -99, 200, 200)), camera);
    raster.draw(GLIDER, camera.translated(ONE.shiftLeft(32), ZERO));
    assertThat(brightest()).isZero();
  }

  private int brightest() {
    int brightest = 0;
    for (int i = 0; i < raster.columns() * raster.rows(); i++) {
      brightest = Math.max(brightest, raster.shade(i % raster.columns(), i / raster.columns()));
    }
    return brightest;
  }
}
