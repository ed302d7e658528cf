package org.lifescope.pattern.tree;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * 16x16 cells. A <i>plane</i> is one bit for each cell, in four words of four rows each: the cell
 * (x, y) is bit {@code 16 * (y % 4) + x} of word {@code y / 4}. Plane p holds bit p of the states.
 *
 * <p>A leaf of states 0 and 1 is always of this very class, and has one plane. Any other is a
 * {@link StateLeaf}. The methods that take no plane tell which cells are live, whatever their
 * state.
 */
public sealed class Leaf extends Node permits StateLeaf {
  public static final int LEVEL = 4;
  public static final int SIDE = 1 << LEVEL;
  public static final int WORDS = 4;

  private final long word0;
  private final long word1;
  private final long word2;
  private final long word3;

  /** Receives how many cells of a leaf, or of a part of it, are in a state above 0. */
  @FunctionalInterface
  public interface StateCounter {
    void add(int state, int cells);
  }

  Leaf(
      long word0, long word1, long word2, long word3, int population, long seed, int highestState) {
    super(
        LEVEL,
        mix(mix(mix(mix(seed, word0), word1), word2), word3),
        population,
        population / (float) (SIDE * SIDE),
        highestState);
    this.word0 = word0;
    this.word1 = word1;
    this.word2 = word2;
    this.word3 = word3;
  }

  public static Leaf of(long word0, long word1, long word2, long word3) {
    int population =
        Long.bitCount(word0) + Long.bitCount(word1) + Long.bitCount(word2) + Long.bitCount(word3);
    return (Leaf)
        intern(new Leaf(word0, word1, word2, word3, population, LEVEL, Math.min(population, 1)));
  }

  /** Builds a leaf from the words of some planes, one plane after another. */
  public static Leaf ofWords(long[] words) {
    int used = words.length;
    while (used > WORDS && words[used - 1] == 0) {
      used--;
    }
    return used == WORDS
        ? of(words[0], words[1], words[2], words[3])
        : StateLeaf.ofPlanes(Arrays.copyOf(words, (used + WORDS - 1) / WORDS * WORDS));
  }

  /** Builds a leaf from the low 16 bits of each of 16 rows, for one plane after another. */
  public static Leaf ofRows(int[] rows) {
    long[] words = new long[rows.length / SIDE * WORDS];
    for (int y = 0; y < rows.length; y++) {
      words[y >> 2] |= (rows[y] & 0xFFFFL) << (SIDE * (y & 3));
    }
    return ofWords(words);
  }

  /** Builds a leaf from the state at each x and y. */
  public static Leaf ofStates(IntBinaryOperator stateAt) {
    long[] words = new long[Byte.SIZE * WORDS];
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
      addCells(words, cell / Long.SIZE, 1L << cell, stateAt.applyAsInt(cell % SIDE, cell / SIDE));
    }
    return ofWords(words);
  }

  /** Gives a state to some dead cells of one word, in each of the planes. */
  private static void addCells(long[] words, int index, long cells, int state) {
    for (int bits = state; bits != 0; bits &= bits - 1) {
      words[Integer.numberOfTrailingZeros(bits) * WORDS + index] |= cells;
    }
  }

  /** Returns how many planes it takes to hold the states up to one. */
  public static int planesFor(int highestState) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(highestState | 1);
  }

  public final int planes() {
    return planesFor(highestState());
  }

  public final long word(int index) {
    return index < 2 ? (index == 0 ? word0 : word1) : (index == 2 ? word2 : word3);
  }

  /** Returns a word of any plane, which is 0 beyond the last. */
  public long word(int plane, int index) {
    return plane == 0 ? word(index) : 0;
  }

  /** Returns a row, with column x in bit x. */
  public final int row(int y) {
    return (int) (word(y >> 2) >>> (SIDE * (y & 3))) & 0xFFFF;
  }

  public final int row(int plane, int y) {
    return (int) (word(plane, y >> 2) >>> (SIDE * (y & 3))) & 0xFFFF;
  }

  public final int state(int x, int y) {
    return stateAt(y >> 2, SIDE * (y & 3) + x);
  }

  /** Returns the cells of a row that are in a state above 0, with column x in bit x. */
  final int rowInState(int y, int state) {
    return (int) (cellsInState(y >> 2, state) >>> (SIDE * (y & 3))) & 0xFFFF;
  }

  /** Counts the cells of one word that a mask picks. Each state among them is reported once. */
  public final void countStates(int index, long mask, StateCounter counter) {
    for (long rest = word(index) & mask; rest != 0; ) {
      int state = stateAt(index, Long.numberOfTrailingZeros(rest));
      long cells = rest & cellsInState(index, state);
      counter.add(state, Long.bitCount(cells));
      rest ^= cells;
    }
  }

  /** Returns the leaf in which each live cell has the state that a table gives for its own. */
  final Leaf withStates(int[] newStates) {
    long[] words = new long[Byte.SIZE * WORDS];
    for (int i = 0; i < WORDS; i++) {
      int index = i;
      countStates(
          index,
          -1,
          (state, cells) -> addCells(words, index, cellsInState(index, state), newStates[state]));
    }
    return ofWords(words);
  }

  private int stateAt(int index, int bit) {
    int state = 0;
    for (int plane = planes() - 1; plane >= 0; plane--) {
      state = state << 1 | (int) (word(plane, index) >>> bit & 1);
    }
    return state;
  }

  private long cellsInState(int index, int state) {
    long cells = word(index);
    for (int plane = planes() - 1; plane >= 0; plane--) {
      cells &= word(plane, index) ^ ((state >> plane & 1) - 1L);
    }
    return cells;
  }

  @Override
  @SuppressWarnings("EqualsHashCode") // Node holds the hash.
  public boolean equals(@Nullable Object other) {
    return other instanceof Leaf leaf
        && word0 == leaf.word0
        && word1 == leaf.word1
        && word2 == leaf.word2
        && word3 == leaf.word3
        && highestState() == leaf.highestState();
  }
}
