package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * A hash that moving a pattern does not change: the sum of X^x Y^y over its live cells, modulo a
 * prime, with x and y counted from the corner of its bounds. A node's sum follows from those of its
 * quadrants, so the cost is one visit to each distinct node that is not yet memoized.
 */
final class Fingerprints {
  private static final long PRIME = (1L << 61) - 1;
  private static final BigInteger BIG_PRIME = BigInteger.valueOf(PRIME);

  // Arbitrary.
  private static final long X = 0x0B5A_D4EC_EDA1_CE2BL;
  private static final long Y = 0x1C69_B3F7_4AC4_AE35L;

  private static final int MAX_MEMOS_BETWEEN_PATTERNS = 1 << 17;

  /** For each of a leaf's 32 bytes, the sum for each of its values. */
  private static final long[][] BYTE_SUMS = byteSums();

  private IdentityHashMap<Node, Long> sums = new IdentityHashMap<>();

  // X and Y to the power 2^level.
  private long[] acrossLevel = {X};
  private long[] downLevel = {Y};

  long of(Pattern pattern) {
    Branch root = TreePattern.rootOf(pattern);
    acrossLevel = squaredUpTo(acrossLevel, root.level());
    downLevel = squaredUpTo(downLevel, root.level());
    long sum = DeepStack.call(root.level(), () -> sum(root));
    if (sums.size() > MAX_MEMOS_BETWEEN_PATTERNS) {
      sums = new IdentityHashMap<>(MAX_MEMOS_BETWEEN_PATTERNS);
    }
    Box bounds = pattern.bounds();
    long left = power(X, TreePattern.left(root.level()).subtract(bounds.left()));
    long up = power(Y, TreePattern.top(root.level()).subtract(bounds.top()));
    return times(sum, times(left, up));
  }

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
    long across = acrossLevel[node.level() - 1];
    long north = plus(sum(branch.nw()), times(across, sum(branch.ne())));
    long south = plus(sum(branch.sw()), times(across, sum(branch.se())));
    long sum = plus(north, times(downLevel[node.level() - 1], south));
    sums.put(node, sum);
    return sum;
  }

  private static long leafSum(Leaf leaf) {
    long sum = 0;
    for (int word = 0; word < Leaf.WORDS; word++) {
      int place = word * Long.BYTES;
      for (long bytes = leaf.word(word); bytes != 0; bytes >>>= Byte.SIZE) {
        sum = plus(sum, BYTE_SUMS[place++][(int) bytes & 0xFF]);
      }
    }
    return sum;
  }

  private static long[][] byteSums() {
    long[][] sums = new long[Leaf.WORDS * Long.BYTES][1 << Byte.SIZE];
    long rowStart = 1;
    long term = 1;
    for (int cell = 0; cell < Leaf.SIDE * Leaf.SIDE; cell++) {
      long[] ofByte = sums[cell / Byte.SIZE];
      int bit = 1 << (cell % Byte.SIZE);
      for (int lower = 0; lower < bit; lower++) {
        ofByte[bit | lower] = plus(ofByte[lower], term);
      }
      term = times(term, X);
      if ((cell + 1) % Leaf.SIDE == 0) {
        rowStart = times(rowStart, Y);
        term = rowStart;
      }
    }
    return sums;
  }

  private static long[] squaredUpTo(long[] powers, int level) {
    long[] more = powers.length > level ? powers : Arrays.copyOf(powers, level + 1);
    for (int i = powers.length; i < more.length; i++) {
      more[i] = times(more[i - 1], more[i - 1]);
    }
    return more;
  }

  private static long power(long base, BigInteger exponent) {
    long power = 1;
    long square = base;
    // By Fermat's little theorem.
    for (long bits = exponent.mod(BIG_PRIME.subtract(BigInteger.ONE)).longValue();
        bits != 0;
        bits >>= 1) {
      power = (bits & 1) == 0 ? power : times(power, square);
      square = times(square, square);
    }
    return power;
  }

  private static long plus(long a, long b) {
    return a + b >= PRIME ? a + b - PRIME : a + b;
  }

  private static long times(long a, long b) {
    return plus(Math.multiplyHigh(a, b) << 3 | (a * b) >>> 61, a * b & PRIME);
  }
}
