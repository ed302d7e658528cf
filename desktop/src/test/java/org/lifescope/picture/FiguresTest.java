package org.lifescope.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifescope.overlay.Colours;
import org.lifescope.overlay.Figure;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.script.comments.Scripts;
import org.lifescope.session.Soup;

class FiguresTest {
  private static final int WIDTH = 300;
  private static final int HEIGHT = 200;
  private static final Camera CAMERA = Camera.of(WIDTH, HEIGHT).withScaleLog2(3);

  static List<Theme> themes() {
    return Theme.all();
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "-10, 7", "1267650600228229401496703205376, 3"})
  void aLabelIsCentredOnItsCellAtAnyDistance(BigInteger x, int y) {
    Camera camera = CAMERA.translated(x.subtract(BigInteger.TWO), BigInteger.ZERO);
    Box ink = inkOf("LABEL " + x + " " + y + " 8 \"HOH\"", camera);
    assertThat(ink.left().doubleValue() + ink.width().doubleValue() / 2)
        .isCloseTo(150 + 2.5 * 8, within(1.0));
    assertThat(ink.top().doubleValue() + ink.height().doubleValue() / 2)
        .isCloseTo(100 + (y + 0.5) * 8, within(1.0));
  }

  @Test
  void aLabelGrowsWithTheZoomUnlessFixedAndTurnsClockwise() {
    int width = inkOf("LABEL 0 0 8 \"HHHH\"", CAMERA).width().intValue();
    assertThat(inkOf("LABEL 0 0 4 \"HHHH\"", CAMERA).width().intValue())
        .isCloseTo(2 * width, within(4));
    assertThat(inkOf("LABELSIZE 18 FIXED LABEL 0 0 4 \"HHHH\"", CAMERA).width()).isEqualTo(width);
    Box turned = inkOf("LABELANGLE 90 LABEL 0 0 8 \"\\nHHHH\"", CAMERA);
    assertThat(turned.height().intValue()).isCloseTo(width, within(2));
    assertThat(turned.right().intValue()).isLessThan(145);
  }

  @Test
  void anArrowHasItsHeadAtTheSecondPoint() {
    Box west = inkOf("ARROW -1000 0 5 0 8", CAMERA);
    assertThat(west.right().intValue()).isCloseTo(150 + 44, within(2));
    assertThat(inkOf("ARROW 5 0 -1000 0 8", CAMERA).height().intValue()).isLessThan(5);
    assertThat(west.height().intValue()).isGreaterThan(100);
  }

  @ParameterizedTest
  @MethodSource("themes")
  void anyColourCanBeReadOnEveryThemeAndOverCells(Theme theme) {
    for (String colour :
        List.of("", "COLOR LABEL Yellow", "COLOR LABEL Navy", "COLOR LABEL 128 128 128")) {
      Figure figure =
          new Figures(
                  Scripts.of(colour + " LABEL 0 0 8 \"H\""),
                  Universe.of(Pattern.empty()),
                  CAMERA,
                  theme,
                  1)
              .annotations()
              .get(0);
      int[] pixels =
          Picture.annotated(
                  Scripts.of(colour + " LABEL 0 0 4 \"H\""),
                  Universe.of(Pattern.filled(Box.of(-50, -50, 100, 100))),
                  CAMERA,
                  theme)
              .pixels();
      assertThat(Colours.contrast(figure.ink().fill(), theme.background()))
          .isGreaterThanOrEqualTo(4.5);
      assertThat(pixels).contains(figure.ink().fill(), theme.background());
    }
  }

  @Test
  void aTourHasNoStepInBrightnessWhereTheDetailDoubles() {
    Universe sparse =
        Universe.of(
            Soup.ofDensity(BigInteger.valueOf(3000), BigInteger.valueOf(3000), 0.02, 1).pattern());
    DoubleFunction<Picture> at =
        scale ->
            new Picture(
                sparse,
                CAMERA
                    .centredOn(
                        sparse.pattern().bounds().left().add(BigInteger.valueOf(1500)),
                        sparse.pattern().bounds().top().add(BigInteger.valueOf(1500)))
                    .withScaleLog2(scale),
                Theme.named(""),
                false);
    assertThat(brightness(at.apply(-2.01))).isGreaterThan(1.3 * brightness(at.apply(-2)));
    assertThat(brightness(at.apply(-2.01).inTour(List.of())))
        .isCloseTo(brightness(at.apply(-2)), Percentage.withPercentage(3));
  }

  private static double brightness(Picture picture) {
    return Arrays.stream(picture.pixels()).map(pixel -> pixel & 0xFF).average().orElseThrow();
  }

  /** Returns the box of the pixels that a script makes bright. */
  private static Box inkOf(String commands, Camera camera) {
    int[] pixels =
        Picture.annotated(
                Scripts.of(commands), Universe.of(Pattern.empty()), camera, Theme.named(""))
            .pixels();
    return IntStream.range(0, pixels.length)
        .filter(i -> (pixels[i] & 0xFF) > 0x80)
        .mapToObj(i -> Box.of(i % WIDTH, i / WIDTH, 1, 1))
        .reduce(Box.EMPTY, Box::union);
  }
}
