package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Optional;
import org.lifescope.pattern.Box;
import org.lifescope.rule.Grid;

/** A box, as it stands at time 0, that glides evenly and always holds something that repeats. */
record MovingBox(Box box, Motion velocity) {
  /** Cells further apart than this have no neighbour in common. */
  static final int REACH = 2;

  /** The times from one to another, both included. */
  record Interval(BigInteger first, BigInteger last) {
    boolean isEmpty() {
      return first.compareTo(last) > 0;
    }

    Interval from(BigInteger time) {
      return new Interval(first.max(time), last);
    }

    Interval until(BigInteger time) {
      return new Interval(first, last.min(time));
    }
  }

  static Box hull(Box a, Box b) {
    return Box.spanning(
        a.left().min(b.left()),
        a.top().min(b.top()),
        a.right().max(b.right()),
        a.bottom().max(b.bottom()));
  }

  /**
   * Returns the times, among those given, at which the two are within reach. Along a finite axis,
   * which may wrap, they are taken to be so always.
   */
  Optional<Interval> meeting(MovingBox other, Interval times, Grid grid) {
    Box a = box;
    Box b = other.box;
    BigInteger periods = velocity.period().multiply(other.velocity.period());
    Interval near = times;
    if (grid.width() == 0) {
      BigInteger gain = gain(velocity.dx(), other.velocity.dx(), other);
      near = whileAtMost(near, gain, b.right().subtract(a.left()), periods);
      near = whileAtMost(near, gain.negate(), a.right().subtract(b.left()), periods);
    }
    if (grid.height() == 0 && !near.isEmpty()) {
      BigInteger gain = gain(velocity.dy(), other.velocity.dy(), other);
      near = whileAtMost(near, gain, b.bottom().subtract(a.top()), periods);
      near = whileAtMost(near, gain.negate(), a.bottom().subtract(b.top()), periods);
    }
    return near.isEmpty() ? Optional.empty() : Optional.of(near);
  }

  /** Returns what this lane gains on the other in the product of their periods. */
  private BigInteger gain(BigInteger own, BigInteger others, MovingBox other) {
    return own.multiply(other.velocity.period()).subtract(others.multiply(velocity.period()));
  }

  /** Keeps the times t at which t * gain / periods is at most the slack plus the reach. */
  private static Interval whileAtMost(
      Interval times, BigInteger gain, BigInteger slack, BigInteger periods) {
    BigInteger bound = slack.add(BigInteger.valueOf(REACH)).multiply(periods);
    return switch (gain.signum()) {
      case 1 -> times.until(floorDiv(bound, gain));
      case -1 -> times.from(floorDiv(bound, gain.negate()).negate());
      default -> bound.signum() >= 0 ? times : times.until(times.first().subtract(BigInteger.ONE));
    };
  }

  /** The divisor must be positive. */
  static BigInteger floorDiv(BigInteger dividend, BigInteger divisor) {
    return dividend.subtract(dividend.mod(divisor)).divide(divisor);
  }
}
