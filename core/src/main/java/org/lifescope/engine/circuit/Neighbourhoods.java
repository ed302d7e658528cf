package org.lifescope.engine.circuit;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of the 512 neighbourhoods, and so the truth table of a function of nine cells. A
 * neighbourhood has a cell in bit {@code 3 * row + column}, from the north-west.
 */
final class Neighbourhoods {
  private static final int COUNT = 512;
  private static final int WORDS = COUNT / Long.SIZE;

  static final Neighbourhoods NONE = new Neighbourhoods(new long[WORDS]);
  static final Neighbourhoods ALL = where(neighbourhood -> true);

  private final long[] words;

  private Neighbourhoods(long[] words) {
    this.words = words;
  }

  static Neighbourhoods where(IntPredicate condition) {
    long[] words = new long[WORDS];
    for (int neighbourhood = 0; neighbourhood < COUNT; neighbourhood++) {
      words[neighbourhood / Long.SIZE] |= condition.test(neighbourhood) ? 1L << neighbourhood : 0;
    }
    return new Neighbourhoods(words);
  }

  boolean contains(int neighbourhood) {
    return (words[neighbourhood / Long.SIZE] >>> neighbourhood & 1) != 0;
  }

  Neighbourhoods and(Neighbourhoods other) {
    long[] result = new long[WORDS];
    for (int i = 0; i < WORDS; i++) {
      result[i] = words[i] & other.words[i];
    }
    return new Neighbourhoods(result);
  }

  Neighbourhoods xor(Neighbourhoods other) {
    long[] result = new long[WORDS];
    for (int i = 0; i < WORDS; i++) {
      result[i] = words[i] ^ other.words[i];
    }
    return new Neighbourhoods(result);
  }

  /** Tells whether this set and another have the same members among those of a third. */
  boolean agreesWith(Neighbourhoods other, Neighbourhoods among) {
    for (int i = 0; i < WORDS; i++) {
      if (((words[i] ^ other.words[i]) & among.words[i]) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Tells whether this set has all the members of another, or none of them. */
  boolean isConstantIn(Neighbourhoods cases) {
    return agreesWith(NONE, cases) || agreesWith(ALL, cases);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Neighbourhoods set && Arrays.equals(words, set.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }
}
