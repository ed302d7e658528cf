package org.lifescope.analysis.growth;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Position;

/**
 * The guns, puffers and rakes of a pattern that grows by an exact law.
 *
 * <p>Seen from far away and at a great age, such a pattern is a figure of straight streams and
 * trails, each periodic along its length. They end in a few small regions, and each region moves at
 * a velocity of its own:
 *
 * <pre>
 *   first debris  = = = = = trail = = = = =  puffer
 *   gun
 *       \  stream
 *         first glider
 * </pre>
 *
 * To someone who moves with a region, all that lies around it recurs exactly: the machinery,
 * whatever keeps pace with it, and the output. The period sought is the least common multiple over
 * the regions that emit something. It need not be the population's period, which is shorter if an
 * emitter passes through its mirror image, and longer if the output oscillates.
 *
 * @param early a state from which the population follows its law, and from which age is counted
 */
record Emitters(Universe early, BigInteger populationPeriod, Evolution evolution) {
  /** A region's period is sought among the divisors of this many multiples of the population's. */
  private static final int MAX_MULTIPLE = 128;

  /** After 2 to this power of periods, every part of a stream or a trail has many copies. */
  private static final int MIN_PERIODS_LOG2 = 28;

  /** Boxes are one region if they are closer than the age divided by 2 to this power. */
  private static final int AGE_PER_GAP_LOG2 = 10;

  /** Returns the log2 of the age from which a region's position gives its velocity. */
  int minAgeLog2() {
    int extentLog2 = Geometry.extent(early.pattern()).bitLength();
    return populationPeriod.bitLength() + Math.max(MIN_PERIODS_LOG2, extentLog2 + AGE_PER_GAP_LOG2);
  }

  /**
   * Returns the least period at which all emitters recur, unless some region was not seen to recur.
   *
   * @param late a state of at least the {@link #minAgeLog2 least age}
   */
  Optional<BigInteger> period(Universe late) {
    BigInteger age = late.generation().subtract(early.generation());
    List<RecurringRegion> regions = new ArrayList<>();
    for (Box box : RareRegions.of(late.pattern(), age.shiftRight(AGE_PER_GAP_LOG2), evolution)) {
      Motion moved = Motion.between(early.pattern().bounds(), box, age);
      Position offset = Geometry.alongInfiniteAxes(moved.dx(), moved.dy(), early.rule().grid());
      var region = findRecurrence(late, box, new Motion(age, offset.x(), offset.y()));
      if (region.isEmpty()) {
        return Optional.empty();
      }
      regions.add(region.get());
    }
    regions.sort(Comparator.comparing(RecurringRegion::period));
    return regions.isEmpty() ? Optional.empty() : Optional.of(commonPeriodOfEmitters(regions));
  }

  /** Returns the region in a box with its least period, given roughly how fast it moves. */
  private Optional<RecurringRegion> findRecurrence(Universe late, Box box, Motion velocity) {
    Universe later = late;
    for (int multiple = 1; multiple <= MAX_MULTIPLE; multiple++) {
      later = evolution.advance(later, populationPeriod);
      BigInteger period = later.generation().subtract(late.generation());
      RecurringRegion region = new RecurringRegion(late, box, velocity.over(period), evolution);
      if (region.recursIn(later)) {
        return Optional.of(region.withLeastPeriod());
      }
    }
    return Optional.empty();
  }

  /** Testing for output is slow, so it is done only where the outcome can change the answer. */
  private static BigInteger commonPeriodOfEmitters(List<RecurringRegion> shortestFirst) {
    BigInteger longest = shortestFirst.get(shortestFirst.size() - 1).period();
    BigInteger common = null;
    for (RecurringRegion region : shortestFirst) {
      BigInteger period = region.period();
      if (common == null && period.equals(longest)) {
        // The pattern grows, so one of the regions that are left emits.
        return longest;
      }
      BigInteger including = common == null ? period : Motion.commonPeriod(common, period);
      if (!including.equals(common) && region.emits()) {
        common = including;
      }
    }
    return Objects.requireNonNull(common);
  }
}
