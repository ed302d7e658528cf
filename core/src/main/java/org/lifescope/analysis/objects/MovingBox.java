package org.lifescope.analysis.objects;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.lifescope.analysis.search.Geometry.floorDiv;

import java.math.BigInteger;
import java.util.Optional;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.rule.Grid;

/** A box, as it stands at time 0, that moves smoothly at a constant velocity. */
record MovingBox(Box box, Motion velocity) {
  /** Cells further apart than this have no neighbour in common, so they cannot interact. */
  static final int REACH = 2;

  /** The times from one to another, both included. */
  record Interval(BigInteger first, BigInteger last) {
    boolean isEmpty() {
      return first.compareTo(last) > 0;
    }
  }

  /**
   * Returns the times, among those given, at which the two boxes are within reach. That takes four
   * inequalities, one for each side, and each is linear in time. A finite axis may wrap, so along
   * it the boxes are taken to be always within reach.
   */
  Optional<Interval> meeting(MovingBox other, Interval times, Grid grid) {
    BigInteger period = velocity.period().multiply(other.velocity.period());
    Position moved = velocity.displacementAfter(other.velocity.period());
    Position gain = moved.minus(other.velocity.displacementAfter(velocity.period()));
    Interval near = times;
    if (!grid.hasFiniteWidth()) {
      near = whileInReach(near, box.left().subtract(other.box.right()), gain.x(), period);
      near = whileInReach(near, other.box.left().subtract(box.right()), gain.x().negate(), period);
    }
    if (!grid.hasFiniteHeight() && !near.isEmpty()) {
      near = whileInReach(near, box.top().subtract(other.box.bottom()), gain.y(), period);
      near = whileInReach(near, other.box.top().subtract(box.bottom()), gain.y().negate(), period);
    }
    return near.isEmpty() ? Optional.empty() : Optional.of(near);
  }

  /** Keeps the times t at which {@code gap + t * gain / period <= REACH}. */
  private static Interval whileInReach(
      Interval times, BigInteger gap, BigInteger gain, BigInteger period) {
    BigInteger bound = BigInteger.valueOf(REACH).subtract(gap).multiply(period);
    return switch (gain.signum()) {
      case 1 -> new Interval(times.first, times.last.min(floorDiv(bound, gain)));
      case -1 -> new Interval(times.first.max(floorDiv(bound, gain.negate()).negate()), times.last);
      default -> bound.signum() >= 0 ? times : new Interval(ONE, ZERO);
    };
  }
}
