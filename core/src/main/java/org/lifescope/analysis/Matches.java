package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.List;
import org.lifescope.analysis.matching.FoundCopies;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;

/**
 * The copies of a {@link Needle} in a pattern, however many they are. Each is given by its bounds.
 */
public final class Matches {
  private final FoundCopies copies;

  Matches(FoundCopies copies) {
    this.copies = copies;
  }

  public BigInteger count() {
    return copies.count();
  }

  /** Lists up to so many copies, by their left and then their top. */
  public List<Box> leftmost(int most) {
    return copies.leftmost(most);
  }

  /** Returns a copy by an index below the count, in an order that keeps near ones together. */
  public Box get(BigInteger index) {
    if (index.signum() < 0 || index.compareTo(count()) >= 0) {
      throw new IndexOutOfBoundsException("there is no copy " + index + " among " + count());
    }
    return copies.get(index);
  }

  /** Works out the live cells of all the copies. */
  public Pattern cells() {
    return copies.draw(shape -> shape);
  }
}
