package org.lifescope.analysis.period;

import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.stream.LongStream;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * A hash that moving a pattern does not change: the sum of X^x Y^y times the state, over its live
 * cells, modulo a prime, with x and y counted from the corner of its bounds. A node's sum follows
 * from those of its quadrants, so the cost is one visit to each distinct node whose sum is not yet
 * known.
 */
public final class Fingerprints {
  private static final int PRIME_BITS = 61;
  private static final long PRIME = (1L << PRIME_BITS) - 1;
  private static final int MAX_KEPT_SUMS = 1 << 17;

  // Element n is X or Y to the power 2^n. The values of X and Y are arbitrary.
  private static final long[] X = repeatedSquares(0x0B5A_D4EC_EDA1_CE2BL);
  private static final long[] Y = repeatedSquares(0x1C69_B3F7_4AC4_AE35L);

  /** For each of a leaf's 32 bytes, the sum for each of its values. */
  private static final long[][] BYTE_SUMS = byteSums();

  private IdentityHashMap<Node, Long> sums = new IdentityHashMap<>();

  long of(Pattern pattern) {
    Branch root = TreePattern.rootOf(pattern);
    long sum = DeepStack.call(root.level(), () -> sum(root));
    if (sums.size() > MAX_KEPT_SUMS) {
      sums = new IdentityHashMap<>(MAX_KEPT_SUMS);
    }
    Box bounds = pattern.bounds();
    long left = power(X, TreePattern.left(root.level()).subtract(bounds.left()));
    long up = power(Y, TreePattern.top(root.level()).subtract(bounds.top()));
    return times(sum, times(left, up));
  }

  /** Returns the sum with x and y counted from the node's own corner. */
  private long sum(Node node) {
    if (node.isEmpty()) {
      return 0;
    }
    if (!(node instanceof Branch branch)) {
      return leafSum((Leaf) node);
    }
    Long known = sums.get(node);
    if (known != null) {
      return known;
    }
    // X^(2^61) is X^2 by Fermat's little theorem, so the squares repeat from the second on.
    int half = 1 + (node.level() - 2) % (PRIME_BITS - 1);
    long north = plus(sum(branch.nw()), times(X[half], sum(branch.ne())));
    long south = plus(sum(branch.sw()), times(X[half], sum(branch.se())));
    long sum = plus(north, times(Y[half], south));
    sums.put(node, sum);
    return sum;
  }

  private static long leafSum(Leaf leaf) {
    long sum = 0;
    for (int plane = leaf.planes() - 1; plane >= 0; plane--) {
      sum = plus(plus(sum, sum), planeSum(leaf, plane));
    }
    return sum;
  }

  private static long planeSum(Leaf leaf, int plane) {
    long sum = 0;
    for (int word = 0; word < Leaf.WORDS; word++) {
      int index = word * Long.BYTES;
      for (long bytes = leaf.word(plane, word); bytes != 0; bytes >>>= Byte.SIZE) {
        sum = plus(sum, BYTE_SUMS[index++][(int) bytes & 0xFF]);
      }
    }
    return sum;
  }

  private static long[][] byteSums() {
    long[][] sums = new long[Leaf.WORDS * Long.BYTES][1 << Byte.SIZE];
    for (int cell = 0; cell < Leaf.SIDE * Leaf.SIDE; cell++) {
      long term = times(power(X, cell % Leaf.SIDE), power(Y, cell / Leaf.SIDE));
      long[] ofByte = sums[cell / Byte.SIZE];
      int bit = 1 << (cell % Byte.SIZE);
      for (int lower = 0; lower < bit; lower++) {
        ofByte[bit | lower] = plus(ofByte[lower], term);
      }
    }
    return sums;
  }

  private static long[] repeatedSquares(long base) {
    return LongStream.iterate(base, square -> times(square, square)).limit(PRIME_BITS).toArray();
  }

  /** Exponents count modulo PRIME - 1, by Fermat's little theorem, so they may be negative. */
  private static long power(long[] squares, BigInteger exponent) {
    return power(squares, exponent.mod(BigInteger.valueOf(PRIME - 1)).longValue());
  }

  private static long power(long[] squares, long exponent) {
    long power = 1;
    for (long bits = exponent; bits != 0; bits &= bits - 1) {
      power = times(power, squares[Long.numberOfTrailingZeros(bits)]);
    }
    return power;
  }

  private static long plus(long a, long b) {
    return a + b >= PRIME ? a + b - PRIME : a + b;
  }

  /** Since 2^61 is 1 modulo the prime, the product's high bits are added to its low 61. */
  private static long times(long a, long b) {
    return plus(Math.multiplyHigh(a, b) << 3 | (a * b) >>> PRIME_BITS, a * b & PRIME);
  }
}
