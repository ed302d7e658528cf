package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.lifescope.format.Apgcode;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;

/** Gives each object one code: the shortest, then the first, over its phases and orientations. */
final class Apgcodes {
  private static final BigInteger MAX_EXTENT = BigInteger.valueOf(128);
  private static final BigInteger MAX_PERIOD = BigInteger.valueOf(1024);
  private static final int NEIGHBOURHOODS = 512;

  private final Evolution timeline;
  private final Rule rule;
  private final List<Symmetry> symmetries;

  Apgcodes(Evolution timeline) {
    this.timeline = timeline;
    this.rule = timeline.start().rule();
    this.symmetries = Arrays.stream(Symmetry.values()).filter(this::preservesRule).toList();
  }

  /**
   * Returns the code of a timeline's start, which repeats as a whole, if it is small. A code knows
   * no grid, so the pattern must do the same on the plane with no edge. A cancel costs only the
   * code, since the rest of the answer is proved by now.
   */
  static Optional<String> ofWhole(Motion motion, Evolution timeline) {
    Universe start = timeline.start();
    if (!canSpell(start.pattern().bounds(), motion)) {
      return Optional.empty();
    }
    try {
      return PeriodicPattern.find(start, motion.period().intValueExact(), timeline)
          .filter(cycle -> cycle.motion().equals(motion))
          .flatMap(new Apgcodes(timeline)::spell);
    } catch (CancellationException e) {
      return Optional.empty();
    }
  }

  private static boolean canSpell(Box bounds, Motion motion) {
    return Trend.extent(bounds).compareTo(MAX_EXTENT) <= 0
        && motion.period().compareTo(MAX_PERIOD) <= 0;
  }

  /** Returns the code of an object that is too large to spell. */
  static String oversized(Motion motion, BigInteger population) {
    return "ov_" + prefix(motion, population);
  }

  String of(PeriodicPattern object) {
    return spell(object).orElseGet(() -> oversized(object.motion(), population(object)));
  }

  private Optional<String> spell(PeriodicPattern object) {
    String prefix = "x" + prefix(object.motion(), population(object));
    return IntStream.range(0, object.period())
        .filter(index -> !rule.alternates() || !object.isOdd(index))
        .mapToObj(index -> Point.patternOf(object.phase(index)))
        .filter(phase -> canSpell(phase.bounds(), object.motion()))
        .map(phase -> spellPhase(prefix, phase))
        .min(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
  }

  /** A thousand large phases take seconds, so each looks for a cancel. */
  private String spellPhase(String prefix, Pattern phase) {
    timeline.checkCancelled();
    return Apgcode.encode(prefix, List.of(phase), symmetries);
  }

  private static BigInteger population(PeriodicPattern object) {
    return BigInteger.valueOf(object.phase(0).size());
  }

  private static String prefix(Motion motion, BigInteger population) {
    if (motion.moves()) {
      return "q" + motion.period();
    }
    return motion.period().equals(BigInteger.ONE) ? "s" + population : "p" + motion.period();
  }

  /** Tells whether a turned object behaves as the object does, which a hexagonal one may not. */
  private boolean preservesRule(Symmetry symmetry) {
    int[] turnedBit = IntStream.range(0, 9).map(bit -> turnedBit(bit, symmetry)).toArray();
    for (int cells = 0; cells < NEIGHBOURHOODS; cells++) {
      int turned = 0;
      for (int bit = 0; bit < turnedBit.length; bit++) {
        turned |= (cells >> bit & 1) << turnedBit[bit];
      }
      if (rule.next(cells, false) != rule.next(turned, false)) {
        return false;
      }
    }
    return true;
  }

  private static int turnedBit(int bit, Symmetry symmetry) {
    Box cell = Pattern.builder().add(bit % 3 - 1, bit / 3 - 1).build().transform(symmetry).bounds();
    return 3 * (cell.top().intValue() + 1) + cell.left().intValue() + 1;
  }
}
