package org.lifescope.analysis.objects;

import static java.util.Comparator.comparingInt;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.lifescope.analysis.search.Cycle;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.analysis.search.Motion;
import org.lifescope.format.Apgcode;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.rule.Rule;

/**
 * Gives each object its one apgcode. Of the codes for all its phases and orientations, that is the
 * shortest, and among those the first in alphabetical order.
 */
public final class Apgcodes {
  private static final BigInteger MAX_EXTENT = BigInteger.valueOf(128);
  private static final BigInteger MAX_PERIOD = BigInteger.valueOf(1024);
  private static final int NEIGHBOURHOODS = 512;

  private final Evolution evolution;
  private final Rule rule;
  private final List<Symmetry> symmetries;

  Apgcodes(Evolution evolution) {
    this.evolution = evolution;
    this.rule = evolution.start().rule();
    this.symmetries = Arrays.stream(Symmetry.values()).filter(this::preservesRule).toList();
  }

  /**
   * Returns the code of a start that repeats as a whole, if it is small. A code names no grid, so
   * the pattern must do the same on the plane with no edge. A cancel loses only the code, since the
   * rest of the answer is proved by now.
   */
  public static Optional<String> ofWhole(Motion motion, Evolution evolution) {
    if (!evolution.hasObjects() || !canEncode(evolution.start().pattern(), motion)) {
      return Optional.empty();
    }
    try {
      return PeriodicPattern.find(evolution.start(), motion.period().intValueExact(), evolution)
          .filter(object -> object.motion().equals(motion))
          .flatMap(new Apgcodes(evolution)::encode);
    } catch (CancellationException e) {
      return Optional.empty();
    }
  }

  /** Returns the code of a small cycle under a rule that has all eight symmetries, as Life has. */
  public static String inLife(Cycle cycle) {
    return Apgcode.encode(
        "x" + prefix(cycle.motion(), cycle.phases().get(0).population()), cycle.phases());
  }

  private static boolean canEncode(Pattern phase, Motion motion) {
    return Geometry.extent(phase).compareTo(MAX_EXTENT) <= 0
        && motion.period().compareTo(MAX_PERIOD) <= 0;
  }

  /** Returns the code of an object that is too large to encode cell by cell. */
  static String oversized(Motion motion, BigInteger population) {
    return "ov_" + prefix(motion, population);
  }

  String of(PeriodicPattern object) {
    return encode(object).orElseGet(() -> oversized(object.motion(), population(object)));
  }

  private Optional<String> encode(PeriodicPattern object) {
    String prefix = "x" + prefix(object.motion(), population(object));
    return IntStream.range(0, object.period())
        .filter(index -> !rule.alternates() || !object.isOdd(index))
        .mapToObj(index -> Cells.toPattern(object.phase(index)))
        .filter(phase -> canEncode(phase, object.motion()))
        .map(phase -> encodePhase(prefix, phase))
        .min(comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
  }

  /** A thousand large phases take seconds, so each checks for a cancel. */
  private String encodePhase(String prefix, Pattern phase) {
    evolution.checkCancelled();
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

  /** Returns where a symmetry takes one cell of a 3x3 neighbourhood, numbered row by row. */
  private static int turnedBit(int bit, Symmetry symmetry) {
    Box cell = Pattern.builder().add(bit % 3 - 1, bit / 3 - 1).build().transform(symmetry).bounds();
    return 3 * (cell.top().intValue() + 1) + cell.left().intValue() + 1;
  }
}
