package org.lifescope.analysis.search;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.lifescope.analysis.search.Geometry.floorDiv;

import java.math.BigInteger;
import java.util.function.Predicate;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.rule.Rule;

/** A displacement in a number of generations. An oscillator's motion has no displacement. */
public record Motion(BigInteger period, BigInteger dx, BigInteger dy) {
  public static Motion inPlace(BigInteger period) {
    return new Motion(period, ZERO, ZERO);
  }

  /** Returns the motion that takes the top-left corner of one box to that of another. */
  public static Motion between(Box from, Box to, BigInteger period) {
    return new Motion(period, to.left().subtract(from.left()), to.top().subtract(from.top()));
  }

  /** Returns the least common multiple of two periods. */
  public static BigInteger commonPeriod(BigInteger one, BigInteger other) {
    return one.multiply(other).divide(one.gcd(other));
  }

  public Position displacementAfter(BigInteger periods) {
    return new Position(dx.multiply(periods), dy.multiply(periods));
  }

  public boolean moves() {
    return dx.signum() != 0 || dy.signum() != 0;
  }

  /** Tells whether a rule allows the period. One that alternates allows only even periods. */
  public boolean isPossibleUnder(Rule rule) {
    return !rule.alternates() || !period.testBit(0);
  }

  /** Tells whether {@code after} is exactly {@code before}, displaced by this motion. */
  public boolean maps(Pattern before, Pattern after) {
    return before.population().equals(after.population())
        && before.bounds().translate(dx, dy).equals(after.bounds())
        && before.translate(dx, dy).equals(after);
  }

  /** Does as {@link #maps} does, for the cells in a box that moves with them. */
  public boolean mapsWithin(Box box, Pattern before, Pattern after) {
    return maps(before.crop(box), after.crop(box.translate(dx, dy)));
  }

  /** Returns the motion at this velocity over another time, to the nearest whole cell. */
  public Motion over(BigInteger generations) {
    Position scaled = displacementAfter(generations);
    BigInteger half = period.shiftRight(1);
    return new Motion(
        generations,
        floorDiv(scaled.x().add(half), period),
        floorDiv(scaled.y().add(half), period));
  }

  /**
   * Returns the least motion by which something repeats, given that it repeats by this one. Every
   * period is a multiple of the least, so dividing out one prime factor at a time finds it.
   */
  public Motion least(Predicate<Motion> repeatsBy) {
    Motion least = this;
    BigInteger rest = period.gcd(dx).gcd(dy);
    for (BigInteger prime = BigInteger.TWO; !rest.equals(ONE); prime = prime.add(ONE)) {
      prime = prime.pow(2).compareTo(rest) > 0 ? rest : prime;
      boolean divides = true;
      for (; rest.mod(prime).signum() == 0; rest = rest.divide(prime)) {
        divides = divides && repeatsBy.test(least.divide(prime));
        least = divides ? least.divide(prime) : least;
      }
    }
    return least;
  }

  /** Returns the motion in lowest terms, which is equal for equal velocities. */
  public Motion velocity() {
    return divide(period.gcd(dx).gcd(dy));
  }

  private Motion divide(BigInteger divisor) {
    return new Motion(period.divide(divisor), dx.divide(divisor), dy.divide(divisor));
  }

  /** Returns the usual notation, such as 17c/45 orthogonal or (23,5)c/79. */
  public String speed() {
    Motion velocity = velocity();
    BigInteger more = velocity.dx.abs().max(velocity.dy.abs());
    BigInteger less = velocity.dx.abs().min(velocity.dy.abs());
    String ofLight = velocity.period.equals(ONE) ? "c" : "c/" + velocity.period;
    if (less.signum() != 0 && !less.equals(more)) {
      return "(" + more + "," + less + ")" + ofLight;
    }
    String direction = less.signum() == 0 ? " orthogonal" : " diagonal";
    return (more.equals(ONE) ? "" : more.toString()) + ofLight + direction;
  }
}
