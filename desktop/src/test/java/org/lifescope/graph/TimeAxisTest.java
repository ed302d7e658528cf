package org.lifescope.graph;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.lifescope.graph.PopulationLog.Sample;
import org.lifescope.text.Numbers;

class TimeAxisTest {
  private static TimeAxis randomAxis(Random random) {
    BigInteger origin = BigInteger.valueOf(random.nextInt(3) * 1000L);
    BigInteger from = origin.add(new BigInteger(random.nextInt(2) * random.nextInt(200), random));
    BigInteger to =
        from.add(new BigInteger(random.nextInt(random.nextBoolean() ? 14 : 3000), random));
    return new TimeAxis(origin, from, to, random.nextBoolean(), 1 + random.nextInt(900));
  }

  private static PopulationLog filled(PopulationLog log, TimeAxis axis) {
    return log.with(log.missingOn(axis).stream().map(at -> new Sample(at, ONE)).toList(), axis);
  }

  @RepeatedTest(60)
  void samplingWhatIsMissingLeavesNoGap(RepetitionInfo seed) {
    TimeAxis axis = randomAxis(new Random(seed.getCurrentRepetition() * 7919L));
    PopulationLog log = filled(PopulationLog.EMPTY, axis);

    assertThat(log.missingOn(axis)).isEmpty();
    assertThat(Curve.of(log, axis).gaps()).as("%s", axis).isEmpty();
    assertThat(log.samples().size()).isBetween(1, axis.columns());
  }

  @Test
  void nothingIsDrawnBetweenTwoDistantSamples() {
    BigInteger end = BigInteger.valueOf(2000);
    TimeAxis axis = new TimeAxis(ZERO, ZERO, end, false, 800);
    PopulationLog log =
        PopulationLog.EMPTY.with(List.of(new Sample(ZERO, ONE), new Sample(end, ONE)), null);

    assertThat(Curve.of(log, axis).gaps()).containsExactly(new Curve.Gap(ZERO, end));
  }

  @Test
  void aLogarithmicAxisGivesEachPowerOfTenTheSameRoom() {
    TimeAxis axis = new TimeAxis(ZERO, ZERO, BigInteger.TEN.pow(600), true, 800);

    assertThat(axis.shareOf(BigInteger.TEN.pow(150))).isCloseTo(0.25, within(1e-9));
    assertThat(Numbers.brief(axis.generationAt(0.5))).isEqualTo("1.000×10³⁰⁰");
  }

  @Test
  void thinningKeepsTheColumnsOfTheAxisOnShow() {
    TimeAxis zoomed = new TimeAxis(ZERO, ZERO, BigInteger.valueOf(700), false, 800);
    List<Sample> many =
        LongStream.range(0, 9000)
            .mapToObj(i -> new Sample(BigInteger.valueOf(i << 20), ONE))
            .toList();

    PopulationLog log = filled(PopulationLog.EMPTY, zoomed).with(many, zoomed);

    assertThat(log.samples().size()).isLessThan(6000);
    assertThat(log.missingOn(zoomed)).isEmpty();
  }

  @Test
  void aRangeZoomsInAndOutAndEndsWithItsTimeline() {
    GraphRange range = new GraphRange();
    BigInteger end = BigInteger.valueOf(1000);
    range.zoomInto(range.axis(ZERO, end, 100), 0.5, 0.1);
    assertThat(range.axis(ZERO, end, 100).from()).isEqualTo(100);
    assertThat(range.axis(ZERO, end, 100).to()).isEqualTo(500);

    for (int notch = 0; notch < 20; notch++) {
      range.zoomIn(range.axis(ZERO, end, 100), 1);
    }
    assertThat(range.axis(ZERO, end, 100).from()).isEqualTo(496);
    for (int notch = 0; notch < 20; notch++) {
      range.zoomOut(range.axis(ZERO, end, 100), 1, end);
    }
    assertThat(range.isZoomed()).isFalse();

    range.zoomInto(range.axis(ZERO, end, 100), 0.5, 0.9);
    assertThat(range.axis(ZERO, BigInteger.TEN, 100).to()).isEqualTo(10);
  }
}
