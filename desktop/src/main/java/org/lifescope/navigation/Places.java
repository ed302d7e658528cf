package org.lifescope.navigation;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;

/** Finds places in a pattern by cropping it, at a cost that does not depend on its population. */
public final class Places {
  private static final int VAST_LOG2 = 40;

  private Places() {}

  /** Returns the box of a box's middle cell. */
  public static Box middle(Box box) {
    return new Box(
        box.left().add(box.width().shiftRight(1)),
        box.top().add(box.height().shiftRight(1)),
        ONE,
        ONE);
  }

  /** Returns how far apart the middles of two boxes are, in a king's moves. */
  public static BigInteger distance(Box first, Box second) {
    Box span = middle(first).union(middle(second));
    return longerSide(span).subtract(ONE);
  }

  public static BigInteger longerSide(Box box) {
    return box.width().max(box.height());
  }

  /**
   * Returns the box of a live cell near a box. It is at most twice as far as the nearest one.
   *
   * @param pattern must not be empty
   */
  public static Box liveCellNear(Pattern pattern, Box box) {
    // The margin is a power of two, whose exponent is found by halving.
    int tooSmall = -1;
    int enough = longerSide(box.union(pattern.bounds())).bitLength();
    Pattern near = pattern;
    while (enough - tooSmall > 1) {
      int log2 = (tooSmall + enough) / 2;
      Pattern within = near.crop(box.grown(ONE.shiftLeft(log2)));
      if (within.isEmpty()) {
        tooSmall = log2;
      } else {
        enough = log2;
        near = within;
      }
    }
    return firstCell(near);
  }

  /** Tells whether a pattern is so wide that halving it down to a screen would take long. */
  public static boolean isVast(Pattern pattern) {
    return longerSide(pattern.bounds()).bitLength() > VAST_LOG2;
  }

  private static Box firstCell(Pattern pattern) {
    Box bounds = pattern.bounds();
    Box row = pattern.crop(new Box(bounds.left(), bounds.top(), bounds.width(), ONE)).bounds();
    return new Box(row.left(), row.top(), ONE, ONE);
  }

  /**
   * Cuts a pattern into parts by halving the widest one, until there are enough or none has a side
   * longer than the given one.
   */
  public static List<Pattern> parts(Pattern pattern, int side, int most) {
    BigInteger limit = BigInteger.valueOf(side);
    Queue<Pattern> parts =
        new PriorityQueue<>(
            Comparator.comparing((Pattern part) -> longerSide(part.bounds())).reversed());
    if (!pattern.isEmpty()) {
      parts.add(pattern);
    }
    while (!parts.isEmpty()
        && parts.size() < most
        && longerSide(parts.element().bounds()).compareTo(limit) > 0) {
      parts.addAll(halves(parts.remove()));
    }
    return List.copyOf(parts);
  }

  /**
   * Halves a pattern down to a side, keeping the half with more cells. A vast one is first cut to
   * its top.
   */
  public static Pattern densest(Pattern pattern, int side) {
    Pattern part =
        isVast(pattern)
            ? pattern.crop(firstCell(pattern).grown(BigInteger.valueOf(side).pow(2)))
            : pattern;
    while (longerSide(part.bounds()).compareTo(BigInteger.valueOf(side)) > 0) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      part = Collections.max(halves(part), Comparator.comparing(Pattern::population));
    }
    return part;
  }

  /** Cuts a pattern across its longer side. Both halves have cells. */
  private static List<Pattern> halves(Pattern pattern) {
    Box box = pattern.bounds();
    boolean wide = box.width().compareTo(box.height()) > 0;
    Pattern first =
        pattern.crop(
            new Box(
                box.left(),
                box.top(),
                box.width().shiftRight(wide ? 1 : 0),
                box.height().shiftRight(wide ? 0 : 1)));
    return List.of(first, pattern.minus(first));
  }
}
