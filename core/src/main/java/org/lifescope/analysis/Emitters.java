package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/**
 * The guns and puffers of a pattern that grows by an exact law.
 *
 * <p>Seen from far away and at a great age, such a pattern is a figure of straight streams and
 * trails, each periodic along its length. They end at a few sites, and each site moves at a
 * velocity of its own:
 *
 * <pre>
 *   first debris  = = = = = trail = = = = =  puffer
 *   gun
 *       \  stream
 *         first glider
 * </pre>
 *
 * To someone who moves with a site, all that lies around it recurs exactly: the machinery, whatever
 * keeps pace with it, and the output. The source is the sites that emit something, and its period
 * is the least common multiple of theirs. That need not be the population's period, which is
 * shorter if the source passes through its mirror image, and longer if the output oscillates.
 */
final class Emitters {
  /** A site's period is sought among the divisors of this many multiples of the population's. */
  private static final int MAX_MULTIPLE = 128;

  /** After 2 to this power of periods, every part of a stream or a trail has many copies. */
  private static final int LEAST_PERIODS_LOG2 = 28;

  /** Boxes are one site if they are closer than the age divided by 2 to this power. */
  private static final int SITE_SHARE_LOG2 = 10;

  private final Universe early;
  private final BigInteger populationPeriod;
  private final Evolution timeline;

  /** {@code early} is a state from which the population follows its law. */
  Emitters(Universe early, BigInteger populationPeriod, Evolution timeline) {
    this.early = early;
    this.populationPeriod = populationPeriod;
    this.timeline = timeline;
  }

  /**
   * Returns the log2 of the age at which the sites are far apart beside their own size, so that a
   * site's position gives its velocity.
   */
  int leastAgeLog2() {
    int extentLog2 = Trend.extent(early.pattern().bounds()).bitLength();
    return populationPeriod.bitLength()
        + Math.max(LEAST_PERIODS_LOG2, extentLog2 + SITE_SHARE_LOG2);
  }

  /**
   * Returns the least period at which the whole source recurs, unless some site was not seen to.
   *
   * @param late a state of at least the {@link #leastAgeLog2 least age}
   */
  Optional<BigInteger> period(Universe late) {
    BigInteger age = late.generation().subtract(early.generation());
    List<RecurringRegion> sites = new ArrayList<>();
    for (Box box : RareRegions.of(late.pattern(), age.shiftRight(SITE_SHARE_LOG2), timeline)) {
      Optional<RecurringRegion> site = recurring(late, box, travelTo(box, age));
      if (site.isEmpty()) {
        return Optional.empty();
      }
      sites.add(site.get());
    }
    return sites.isEmpty() ? Optional.empty() : Optional.of(commonPeriodOfEmitters(sites));
  }

  /** Returns the motion that has brought a site to a box. Along a finite axis it can have none. */
  private Motion travelTo(Box box, BigInteger age) {
    Motion travel = Motion.between(early.pattern().bounds(), box, age);
    return new Motion(
        age,
        early.rule().grid().width() == 0 ? travel.dx() : BigInteger.ZERO,
        early.rule().grid().height() == 0 ? travel.dy() : BigInteger.ZERO);
  }

  /** Returns the site in a box, with its least period. */
  private Optional<RecurringRegion> recurring(Universe late, Box box, Motion travel) {
    Universe later = late;
    for (int multiple = 1; multiple <= MAX_MULTIPLE; multiple++) {
      later = timeline.advance(later, populationPeriod);
      BigInteger period = later.generation().subtract(late.generation());
      RecurringRegion site = new RecurringRegion(late, box, travel.nearestOver(period), timeline);
      if (site.recursIn(later)) {
        return Optional.of(site.withLeastPeriod());
      }
    }
    return Optional.empty();
  }

  /** Tests the sites with short periods first, and only where the outcome can change the answer. */
  private static BigInteger commonPeriodOfEmitters(List<RecurringRegion> sites) {
    List<RecurringRegion> quickestFirst =
        sites.stream().sorted(Comparator.comparing(RecurringRegion::period)).toList();
    BigInteger longest = quickestFirst.get(quickestFirst.size() - 1).period();
    BigInteger common = null;
    for (RecurringRegion site : quickestFirst) {
      if (common == null && site.period().equals(longest)) {
        // The pattern grows, so one of the sites that are left emits.
        return longest;
      }
      BigInteger including = common == null ? site.period() : Periods.common(common, site.period());
      if (!including.equals(common) && site.emits()) {
        common = including;
      }
    }
    return Objects.requireNonNull(common);
  }
}
