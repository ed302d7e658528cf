package org.lifescope.graph;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A range of generations, laid over the columns of a graph.
 *
 * @param origin the generation from which a logarithmic axis counts, which is not after {@code
 *     from}
 */
public record TimeAxis(
    BigInteger origin, BigInteger from, BigInteger to, boolean logarithmic, int columns) {
  /** Each column needs a sample, and a {@link PopulationLog} has room for this many. */
  public static final int MAX_COLUMNS = 2048;

  /** Over a smaller ratio of its ends, a logarithmic axis is as good as a linear one. */
  private static final double LEAST_LOG2_SPAN = 1e-3;

  public TimeAxis withColumns(int columns) {
    return new TimeAxis(origin, from, to, logarithmic, columns);
  }

  public boolean contains(BigInteger generation) {
    return generation.compareTo(from) >= 0 && generation.compareTo(to) <= 0;
  }

  /** Returns how far along the axis a generation lies, from 0 to 1. */
  public double shareOf(BigInteger generation) {
    return isCurved()
        ? (log2(generation.max(from).min(to)) - log2(from)) / (log2(to) - log2(from))
        : Proportions.share(generation, from, to);
  }

  /** Returns the generation nearest to a share of the way along the axis. */
  public BigInteger generationAt(double share) {
    if (!isCurved() || share <= 0 || share >= 1) {
      return Proportions.atShare(share, from, to);
    }
    BigInteger count = Proportions.powerOfTwo(log2(from) + share * (log2(to) - log2(from)));
    return origin.add(count).subtract(ONE).max(from).min(to);
  }

  public int columnOf(BigInteger generation) {
    return Math.min(columns - 1, (int) (shareOf(generation) * columns));
  }

  /** Tells whether two generations are so near that nothing could be drawn between them. */
  public boolean areAdjacent(BigInteger earlier, BigInteger later) {
    return later.subtract(earlier).equals(ONE) || columnOf(later) - columnOf(earlier) <= 1;
  }

  /**
   * Picks the generation to sample in a column, unless no generation falls in it. It is the
   * roundest one in binary, since Hashlife reaches that in the fewest steps.
   */
  Optional<BigInteger> generationIn(int column) {
    BigInteger first = generationAt((double) column / columns);
    BigInteger last = generationAt((column + 1.0) / columns);
    // Rounding may have put either end into the next column.
    BigInteger low = (columnOf(first) < column ? first.add(ONE) : first).subtract(origin);
    BigInteger high = (columnOf(last) > column ? last.subtract(ONE) : last).subtract(origin);
    int freeBits = Math.max(0, low.xor(high).bitLength() - 1);
    return Stream.of(high.shiftRight(freeBits).shiftLeft(freeBits), low.add(high).shiftRight(1))
        .map(origin::add)
        .filter(generation -> contains(generation) && columnOf(generation) == column)
        .findFirst();
  }

  private boolean isCurved() {
    return logarithmic && log2(to) - log2(from) > LEAST_LOG2_SPAN;
  }

  private double log2(BigInteger generation) {
    return Proportions.log2(generation.subtract(origin).add(ONE));
  }
}
