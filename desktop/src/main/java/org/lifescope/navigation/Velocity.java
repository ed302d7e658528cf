package org.lifescope.navigation;

import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.lifescope.graph.Proportions;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.script.Drift;
import org.lifescope.script.Fraction;

/** A spaceship's displacement in each period. */
public record Velocity(BigInteger dx, BigInteger dy, BigInteger period) {
  /**
   * Returns the velocity of a universe if another of its generations holds the same cells at
   * another place, as after a jump by a spaceship's period.
   */
  public static Optional<Velocity> seenIn(Universe universe, List<Universe> otherGenerations) {
    return otherGenerations.stream()
        .flatMap(other -> between(other, universe).stream())
        .findFirst();
  }

  public static Velocity of(Drift drift) {
    BigDecimal dx = drift.dx().numerator().multiply(drift.dy().denominator());
    BigDecimal dy = drift.dy().numerator().multiply(drift.dx().denominator());
    BigDecimal period = drift.dx().denominator().multiply(drift.dy().denominator());
    int places = Math.max(period.scale(), Math.max(dx.scale(), dy.scale()));
    return new Velocity(
        dx.setScale(places).unscaledValue(),
        dy.setScale(places).unscaledValue(),
        period.setScale(places).unscaledValue());
  }

  public Drift toDrift() {
    return new Drift(Fraction.of(dx, period), Fraction.of(dy, period));
  }

  private static Optional<Velocity> between(Universe first, Universe second) {
    Box from = first.pattern().bounds();
    Box to = second.pattern().bounds();
    BigInteger dx = to.left().subtract(from.left());
    BigInteger dy = to.top().subtract(from.top());
    BigInteger generations = second.generation().subtract(first.generation());
    boolean moved =
        !from.equals(to)
            && from.translate(dx, dy).equals(to)
            && !(first.rule().alternates() && generations.testBit(0))
            && first.pattern().population().equals(second.pattern().population())
            && first.pattern().translate(dx, dy).equals(second.pattern());
    BigInteger sign = BigInteger.valueOf(generations.signum());
    return moved
        ? Optional.of(new Velocity(dx.multiply(sign), dy.multiply(sign), generations.abs()))
        : Optional.empty();
  }

  /** Returns a camera moved as far as the ship goes in some generations, to a part of a cell. */
  public Camera carry(Camera camera, BigInteger generations) {
    BigInteger[] x = dx.multiply(generations).divideAndRemainder(period);
    BigInteger[] y = dy.multiply(generations).divideAndRemainder(period);
    double cellPixels = Math.pow(2, camera.scaleLog2());
    return camera
        .translated(x[0], y[0])
        .panned(-shareOfPeriod(x[1]) * cellPixels, -shareOfPeriod(y[1]) * cellPixels);
  }

  private double shareOfPeriod(BigInteger remainder) {
    return remainder.signum() * Proportions.share(remainder.abs(), ZERO, period);
  }
}
