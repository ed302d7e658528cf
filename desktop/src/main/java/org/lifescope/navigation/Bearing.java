package org.lifescope.navigation;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;

/**
 * Where a pattern is when most of it is out of sight.
 *
 * @param hiddenPercent the share of its cells that are out of sight, rounded down
 * @param direction points to the nearest cells if none are in sight, and otherwise to most of them.
 *     It is null if they lie all around.
 * @param nearest a live cell near the view, or null if some are in sight
 */
public record Bearing(int hiddenPercent, @Nullable Direction direction, @Nullable Box nearest) {
  /** The cells lie all around unless opposite sides differ by a quarter of them. */
  private static final int BALANCE_LOG2 = 2;

  /** Returns nothing if at least half of the cells are in sight. */
  public static Optional<Bearing> of(Pattern pattern, Box view) {
    if (view.contains(pattern.bounds())) {
      return Optional.empty();
    }
    BigInteger seen = pattern.crop(view).population();
    if (seen.signum() == 0) {
      Box middle = Places.middle(view);
      Box cell = Places.liveCellNear(pattern, middle);
      Direction direction =
          Direction.of(cell.left().subtract(middle.left()), cell.top().subtract(middle.top()));
      return Optional.of(new Bearing(100, direction, cell));
    }
    BigInteger hidden = pattern.population().subtract(seen);
    if (hidden.compareTo(seen) <= 0) {
      return Optional.empty();
    }
    int percent = hidden.multiply(BigInteger.valueOf(100)).divide(pattern.population()).intValue();
    return Optional.of(new Bearing(percent, towardMost(pattern, view, hidden), null));
  }

  private static @Nullable Direction towardMost(Pattern pattern, Box view, BigInteger hidden) {
    Box all = view.union(pattern.bounds()).grown(ONE);
    BigInteger west =
        count(pattern, all.left(), all.top(), view.left().subtract(ONE), all.bottom());
    BigInteger east = count(pattern, view.right().add(ONE), all.top(), all.right(), all.bottom());
    BigInteger north = count(pattern, all.left(), all.top(), all.right(), view.top().subtract(ONE));
    BigInteger south =
        count(pattern, all.left(), view.bottom().add(ONE), all.right(), all.bottom());
    BigInteger dx = east.subtract(west);
    BigInteger dy = south.subtract(north);
    boolean allAround = dx.abs().max(dy.abs()).shiftLeft(BALANCE_LOG2).compareTo(hidden) < 0;
    return allAround ? null : Direction.of(dx, dy);
  }

  private static BigInteger count(
      Pattern pattern, BigInteger left, BigInteger top, BigInteger right, BigInteger bottom) {
    return pattern.crop(Box.spanning(left, top, right, bottom)).population();
  }
}
