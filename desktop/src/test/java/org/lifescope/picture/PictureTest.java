package org.lifescope.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;
import org.lifescope.testing.Cell;

class PictureTest {
  private static final Theme THEME = Theme.named("Midnight");
  private static final Universe DOT = Universe.of(Cell.picture("O"));

  @TempDir Path folder;

  @Test
  void aPngHoldsEveryCellInItsPlaceAcrossBands() throws IOException {
    Pattern soup = new Soup(200, 1300, 90_000, 1).pattern();
    Camera camera = Camera.of(400, 2600).withScaleLog2(1).panned(-200, -1300);
    Path file = folder.resolve("soup.png");
    new Picture(Universe.of(soup), camera, THEME, true).writePng(file);

    BufferedImage image = ImageIO.read(file.toFile());
    Set<Cell> cells = Cell.setOf(soup);
    int wrong = 0;
    for (int y = 0; y < 2600; y++) {
      for (int x = 0; x < 400; x++) {
        int expected = cells.contains(new Cell(x / 2, y / 2)) ? THEME.cell() : THEME.background();
        wrong += (image.getRGB(x, y) & 0xFFFFFF) == expected ? 0 : 1;
      }
    }
    assertThat(wrong).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 8, 32})
  void atAWholeScaleEachPixelShowsTheCellUnderIt(int cellPixels) {
    Random random = new Random(cellPixels);
    Set<Cell> cells = Cell.soup(random, -20, -600, 40, 1200);
    Universe universe = Universe.of(Cell.patternOf(cells));
    for (int trial = 0; trial < 12; trial++) {
      // The three zooms add up to the scale only within rounding.
      Camera camera = Camera.of(20 + trial, trial < 2 ? 1100 + trial : 30 + trial / 2);
      double scaleLog2 = Math.log(cellPixels) / Math.log(2);
      for (double log2 : new double[] {0.1, 0.2, scaleLog2 - 0.3}) {
        camera = camera.zoomedAt(random.nextInt(20), random.nextInt(20), log2);
      }
      camera = trial % 2 == 0 ? camera : camera.centredOn(BigInteger.ONE, BigInteger.TWO);
      long left = Math.round(camera.pixelX(BigInteger.ZERO) + 1e-7);
      long top = Math.round(camera.pixelY(BigInteger.ZERO) + 1e-7);
      int[] expected = new int[camera.width() * camera.height()];
      for (int index = 0; index < expected.length; index++) {
        Cell cell =
            new Cell(
                Math.floorDiv(index % camera.width() - left, cellPixels),
                Math.floorDiv(index / camera.width() - top, cellPixels));
        expected[index] = cells.contains(cell) ? THEME.cell() : THEME.background();
      }
      assertThat(new Picture(universe, camera, THEME, false).pixels()).isEqualTo(expected);
    }
  }

  /** A fit leaves a tenth of the picture free, so 10 pixels hold these 9 cells at 1 each. */
  @ParameterizedTest
  @CsvSource({"10, 10, 1", "10, 11, 1", "21, 20, 2", "30, 33, 3", "40, 41, 4"})
  void aFitThatComesToAWholeScaleIsExact(int width, int height, int cellPixels) {
    Pattern corners = Cell.patternOf(Set.of(new Cell(0, 0), new Cell(8, 8), new Cell(3, 4)));
    int[] pixels = Picture.fitted(Universe.of(corners), width, height, THEME).pixels();
    assertThat(pixels).containsOnly(THEME.cell(), THEME.background());
    assertThat(Arrays.stream(pixels).filter(pixel -> pixel == THEME.cell()))
        .hasSize(3 * cellPixels * cellPixels);
  }

  @Test
  void aBoundedGridIsExactlyItsOwnPixels() {
    Universe torus = Universe.of(Pattern.empty()).withRule(Rule.parse("B3/S23:T10,6"));
    int[] pixels = new Picture(torus, Camera.of(21, 21), THEME, false).pixels();
    assertThat(Arrays.stream(pixels).filter(pixel -> pixel == THEME.background())).hasSize(60);
  }

  @Test
  void aSpeckKeepsItsLightAsItSlidesAcrossPixels() {
    Theme grey = new Theme("Grey", 0, 0x808080, 0xFFFFFF, 0);
    Camera camera = Camera.of(9, 9).withScaleLog2(-30.6);
    int withHalo = 112 + 4 * 78 + 4 * 39;
    double expected = withHalo * Math.pow(2, 2 * 0.4);
    for (double slide = 0; slide < 1; slide += 0.07) {
      int[] pixels = new Picture(DOT, camera.panned(slide, slide / 3), grey, true).pixels();
      assertThat((double) Arrays.stream(pixels).map(pixel -> pixel & 255).sum())
          .isCloseTo(expected, within(10.0));
    }
  }

  @Test
  void onlyWhatLiesAloneAndFarOffHasAHalo() {
    Universe neighbours = Universe.of(Cell.picture("O" + ".".repeat(15) + "O"));
    Camera camera = Camera.of(64, 64);
    assertThat(litPixels(neighbours, camera)).isEqualTo(2);
    assertThat(litPixels(neighbours, camera.withScaleLog2(-2))).isLessThanOrEqualTo(2 * 4);
    assertThat(litPixels(DOT, camera.withScaleLog2(-2))).isGreaterThanOrEqualTo(9);
  }

  @Test
  void gridLinesShowOnlyCloseUpAndEveryTenthIsStronger() {
    Camera close = Camera.of(64, 64).withScaleLog2(4).panned(0, 8);
    int[] pixels = new Picture(DOT, close, THEME, true).pixels();
    assertThat(new int[] {pixels[16], pixels[17], pixels[32]})
        .containsExactly(THEME.minorGrid(), THEME.background(), THEME.grid());
    assertThat(new Picture(DOT, close.withScaleLog2(2), THEME, true).pixels())
        .containsOnly(THEME.background(), THEME.cell());
  }

  @Test
  void aBoundedGridIsFittedWithItsEdge() {
    Universe torus = DOT.withRule(Rule.parse("B3/S23:T100,50"));
    assertThat(Picture.subject(torus)).isEqualTo(Box.of(-50, -25, 100, 50));
    assertThat(Picture.fitted(torus, 200, 200, THEME).pixels())
        .startsWith(THEME.outside())
        .contains(THEME.boundary(), THEME.background());
  }

  @Test
  void aHugePictureIsRefused() {
    assertThatThrownBy(() -> Picture.fitted(DOT, 100_000, 10, THEME))
        .isInstanceOf(LimitException.class);
  }

  @Test
  void themesIncludeALightOneAndTakeOwnColours() {
    assertThat(Theme.all()).filteredOn(Theme::isLight).hasSize(1);
    Theme own = THEME.withOwnColours(0x000000, 0xFEFEFE);
    assertThat(own.isLight()).isTrue();
    assertThat(own.colourOf(0.5)).isEqualTo(0x7F7F7F);
    assertThat(THEME.withOwnColours(-1, -1)).isEqualTo(THEME);
  }

  private static long litPixels(Universe universe, Camera camera) {
    return Arrays.stream(new Picture(universe, camera, THEME, false).pixels())
        .filter(pixel -> pixel != THEME.background())
        .count();
  }
}
