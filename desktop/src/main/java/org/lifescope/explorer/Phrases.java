package org.lifescope.explorer;

import java.math.BigInteger;
import java.util.List;

/** Parts of sentences that several notices and questions share. */
public final class Phrases {
  private Phrases() {}

  /** Returns "1 cell" or "1,200 cells". */
  public static String cells(BigInteger count) {
    return Numbers.brief(count) + (count.equals(BigInteger.ONE) ? " cell" : " cells");
  }

  /** Returns "edit at generation 4" or "edits at generations 4 to 90". */
  static String edits(List<BigInteger> generations) {
    String first = Numbers.brief(generations.get(0));
    String last = Numbers.brief(generations.get(generations.size() - 1));
    return generations.size() == 1
        ? "edit at generation " + first
        : "edits at generations " + first + " to " + last;
  }
}
