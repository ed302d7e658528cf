package org.lifescope.analysis.matching;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The copies that are anchored in a square, as a quadtree that shares its equal parts. A copy's
 * <i>anchor</i> is the cell above and to the left of its bounds, so that all that decides a match
 * lies below it and to its right.
 */
public final class MatchTree {
  static final MatchTree NONE = new MatchTree(List.of(), List.of(), ZERO);

  /** A copy, with its anchor counted from the top-left corner of its square. */
  record Copy(int x, int y, Shape shape) {}

  /** North-west, north-east, south-west and south-east, or none in a base square. */
  private final List<MatchTree> quadrants;

  final List<Copy> copies;
  final BigInteger count;
  private @Nullable BigInteger firstColumn;

  private MatchTree(List<MatchTree> quadrants, List<Copy> copies, BigInteger count) {
    this.quadrants = quadrants;
    this.copies = copies;
    this.count = count;
  }

  static MatchTree ofCopies(List<Copy> copies) {
    return copies.isEmpty()
        ? NONE
        : new MatchTree(List.of(), List.copyOf(copies), BigInteger.valueOf(copies.size()));
  }

  static MatchTree ofQuadrants(List<MatchTree> quadrants) {
    BigInteger count = ZERO;
    for (MatchTree quadrant : quadrants) {
      count = count.add(quadrant.count);
    }
    return count.signum() == 0 ? NONE : new MatchTree(List.copyOf(quadrants), List.of(), count);
  }

  MatchTree quadrant(int index) {
    return this == NONE ? NONE : quadrants.get(index);
  }

  /** Returns the least x of an anchor in a square that has copies. */
  BigInteger firstColumn(int level) {
    BigInteger known = firstColumn;
    if (known == null) {
      known =
          quadrants.isEmpty()
              ? BigInteger.valueOf(copies.stream().mapToInt(Copy::x).min().orElseThrow())
              : firstColumnOfQuadrants(level - 1);
      firstColumn = known;
    }
    return known;
  }

  private BigInteger firstColumnOfQuadrants(int level) {
    int east = quadrant(0) == NONE && quadrant(2) == NONE ? 1 : 0;
    MatchTree north = quadrant(east);
    MatchTree south = quadrant(east + 2);
    BigInteger least =
        (north == NONE ? south : north)
            .firstColumn(level)
            .min((south == NONE ? north : south).firstColumn(level));
    return east == 1 ? least.setBit(level) : least;
  }
}
