package org.lifescope.script.tour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Box;
import org.lifescope.raster.Camera;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.comments.Scripts;

class TourTest {
  private static final BigInteger FAR = BigInteger.ONE.shiftLeft(100);
  private static final int FRAMES = 600;

  @Test
  void aLegEasesByLifeViewersCurveOrRunsStraight() {
    Tour tour = tour("X 0 Y 0 Z 4 T 40 GPS 10 X 64 T 80 X 0 Z 16 LINEAR ALL");
    assertThat(tour.seconds()).isEqualTo(8);
    assertThat(tour.at(1).generation()).isEqualTo(10);
    assertThat(PlanePoint.centreOf(tour.at(1).path()).x()).isEqualByComparingTo("10");
    assertThat(PlanePoint.centreOf(tour.at(5).path()).x()).isEqualByComparingTo("48");
    assertThat(tour.at(6).path().scaleLog2()).isCloseTo(3, within(1e-9));
    assertThat(tour.at(99).generation()).isEqualTo(80);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFlightAcrossAHundredDoublingsIsSmoothAndKeepsTheCloserViewInSight(boolean zoomsIn) {
    String afar = "X 0 Y 0 Z 1/" + FAR;
    String close =
        "X "
            + FAR.multiply(BigInteger.valueOf(250))
            + " Y "
            + FAR.multiply(BigInteger.valueOf(-100))
            + " Z 8";
    Tour tour = tour(zoomsIn ? afar + " PAUSE 10 " + close : close + " PAUSE 10 " + afar);
    PlanePoint target = PlanePoint.centreOf(tour.at(zoomsIn ? 10 : 0).path());
    for (int frame = 1; frame <= FRAMES; frame++) {
      Camera before = tour.at(10.0 * (frame - 1) / FRAMES).path();
      Camera now = tour.at(10.0 * frame / FRAMES).path();
      assertThat(target.pixelX(now))
          .isBetween(399.0, 651.0)
          .isCloseTo(target.pixelX(before), within(40.0));
      assertThat(target.pixelY(now)).isBetween(199.0, 301.0);
      assertThat(now.scaleLog2()).isCloseTo(before.scaleLog2(), within(0.3));
    }
  }

  @Test
  void aFlightBetweenDistantPlacesAlwaysShowsOneOfThem() {
    Tour tour = tour("X 0 Y 0 Z 8 PAUSE 10 X " + FAR);
    for (int frame = 0; frame <= FRAMES; frame++) {
      Box view = tour.at(10.0 * frame / FRAMES).path().visible();
      assertThat(view.contains(frame < FRAMES / 2 ? BigInteger.ZERO : FAR, BigInteger.ZERO))
          .as("frame %d", frame)
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void geometricTimeShowsMotionAtEveryScale(boolean zoomsIn) {
    Tour tour =
        tour(
            (zoomsIn ? "Z 1/%s PAUSE 10 Z 1" : "Z 1 PAUSE 10 Z 1/%s").formatted(FAR)
                + " GEOMETRIC GENERATION "
                + FAR.shiftLeft(6));
    for (int frame = 20; frame < FRAMES - 20; frame++) {
      Moment now = tour.at(10.0 * frame / FRAMES);
      double generations =
          tour.at(10.0 * (frame + 1) / FRAMES)
              .generation()
              .subtract(now.generation())
              .doubleValue();
      assertThat(generations * Math.pow(2, now.path().scaleLog2()))
          .as("pixels that light goes in frame %d", frame)
          .isBetween(0.4, 20.0);
    }
    assertThat(tour.at(0).generation()).isZero();
    assertThat(tour.at(10).generation()).isEqualTo(FAR.shiftLeft(6));
  }

  @Test
  void aCaptionBelongsToItsLegAndAnEarlierGenerationIsCutTo() {
    Tour tour = tour("T 60 \"one\" PAUSE 2 \"two\" GENERATION 5");
    assertThat(Stream.of(0.5, 1.0, 1.01, 3.0).map(tour::at))
        .extracting(moment -> moment.caption().written() + " " + moment.generation())
        .containsExactly("one 30", "one 60", "two 5", "two 5");
  }

  private static Tour tour(String commands) {
    return new Tour(Scripts.of(commands).script().stops(), Camera.of(800, 600));
  }
}
