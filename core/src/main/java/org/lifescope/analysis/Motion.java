package org.lifescope.analysis;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;

/** A displacement in a number of generations. */
record Motion(BigInteger period, BigInteger dx, BigInteger dy) {
  static Motion inPlace(BigInteger period) {
    return new Motion(period, ZERO, ZERO);
  }

  /** Returns the motion that takes the corner of one box to that of another. */
  static Motion between(Box from, Box to, BigInteger period) {
    return new Motion(period, to.left().subtract(from.left()), to.top().subtract(from.top()));
  }

  /** Returns the displacement in a number of periods. */
  Point after(BigInteger laps) {
    return new Point(dx.multiply(laps), dy.multiply(laps));
  }

  boolean moves() {
    return dx.signum() != 0 || dy.signum() != 0;
  }

  /** Tells exactly whether {@code after} is {@code before}, displaced. */
  boolean takes(Pattern before, Pattern after) {
    return before.population().equals(after.population())
        && before.bounds().translate(dx, dy).equals(after.bounds())
        && before.translate(dx, dy).equals(after);
  }

  /** Returns the greatest number of equal, whole motions into which this one can be cut. */
  BigInteger divisibility() {
    return period.gcd(dx).gcd(dy);
  }

  /** Returns the motion kept up for a time, which must be a multiple of its period. */
  Motion over(BigInteger generations) {
    BigInteger laps = generations.divide(period);
    return new Motion(generations, dx.multiply(laps), dy.multiply(laps));
  }

  /** Returns the motion in whole cells that is nearest to this velocity kept up for a time. */
  Motion nearestOver(BigInteger generations) {
    return new Motion(generations, nearestOver(dx, generations), nearestOver(dy, generations));
  }

  private BigInteger nearestOver(BigInteger distance, BigInteger generations) {
    return MovingBox.floorDiv(distance.multiply(generations).add(period.shiftRight(1)), period);
  }

  Motion divide(BigInteger parts) {
    return new Motion(period.divide(parts), dx.divide(parts), dy.divide(parts));
  }

  /** Returns the motion in lowest terms, which is equal for equal velocities. */
  Motion velocity() {
    return divide(divisibility());
  }

  /** Returns the usual notation, such as 17c/45 orthogonal or (23,5)c/79. */
  String speed() {
    Motion velocity = velocity();
    BigInteger more = velocity.dx.abs().max(velocity.dy.abs());
    BigInteger less = velocity.dx.abs().min(velocity.dy.abs());
    String ofLight = velocity.period.equals(ONE) ? "c" : "c/" + velocity.period;
    if (less.signum() != 0 && !less.equals(more)) {
      return "(" + more + "," + less + ")" + ofLight;
    }
    return (more.equals(ONE) ? "" : more.toString())
        + ofLight
        + (less.signum() == 0 ? " orthogonal" : " diagonal");
  }
}
