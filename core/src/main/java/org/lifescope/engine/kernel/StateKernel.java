package org.lifescope.engine.kernel;

import org.lifescope.rule.Rule;
import org.lifescope.rule.automata.Neighbourhood;

/**
 * Applies a rule of any family cell by cell, to rows that have column x in byte x of a word.
 *
 * <p>A rule may take microseconds to answer for a neighbourhood, and a pattern meets few different
 * ones. So the answers are kept in a table with one place for each hash. An entry is two words: the
 * eight neighbours, with those that cannot matter cleared, and then the centre with its answer. A
 * kernel belongs to one thread.
 */
public final class StateKernel {
  private static final int ENTRIES_LOG2 = 15;
  private static final long THREE_CELLS = 0xFFFFFF;

  /** Marks the centre in an entry, so that an unused entry matches nothing. */
  private static final long USED = 1 << Byte.SIZE;

  /** For each byte of an entry's first word, its cell in the neighbourhood. */
  private static final int[] CELL_OF_BYTE = {0, 1, 2, 6, 7, 8, 3, 5};

  private final Rule rule;
  private final boolean keepsEmptySpace;
  private final long mattering;
  private final long[] entries = new long[2 << ENTRIES_LOG2];
  private final int[] cells = new int[Neighbourhood.CELLS];

  StateKernel(Rule rule) {
    this.rule = rule;
    keepsEmptySpace = !rule.fillsEmptySpace();
    int neighbours = rule.neighbours();
    long mask = 0;
    for (int i = 0; i < CELL_OF_BYTE.length; i++) {
      mask |= (neighbours >> CELL_OF_BYTE[i] & 1) == 0 ? 0 : 0xFFL << (i * Byte.SIZE);
    }
    mattering = mask;
  }

  /** Returns the next states of up to six cells of the middle row, from its column 1 on. */
  public long next(long above, long middle, long below, int count) {
    if ((above | middle | below) == 0 && keepsEmptySpace) {
      return 0;
    }
    long[] table = entries;
    long next = 0;
    for (int shift = 0; shift < count * Byte.SIZE; shift += Byte.SIZE) {
      long row = middle >>> shift;
      long sides = (row & 0xFF) << 48 | (row & 0xFF0000) << 40;
      long around =
          ((above >>> shift & THREE_CELLS) | (below >>> shift & THREE_CELLS) << 24 | sides)
              & mattering;
      long centre = (row >>> Byte.SIZE & 0xFF) | USED;
      long hash = (around ^ around >>> 29 ^ centre << 20) * 0x9E3779B97F4A7C15L;
      int at = 2 * (int) (hash >>> (Long.SIZE - ENTRIES_LOG2));
      if (table[at] != around || table[at + 1] >>> Byte.SIZE != centre) {
        enter(at, around, centre);
      }
      next |= (table[at + 1] & 0xFF) << shift;
    }
    return next;
  }

  private void enter(int at, long around, long centre) {
    for (int i = 0; i < CELL_OF_BYTE.length; i++) {
      cells[CELL_OF_BYTE[i]] = (int) (around >>> (i * Byte.SIZE)) & 0xFF;
    }
    cells[Neighbourhood.CELLS / 2] = (int) centre & 0xFF;
    entries[at + 1] = centre << Byte.SIZE | rule.nextState(cells, false);
    entries[at] = around;
  }
}
