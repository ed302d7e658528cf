package org.lifescope.rule.automata;

/** Sets of the nine cells around and at a position, with a bit for each. */
public final class Neighbourhood {
  public static final int NW = 1;
  public static final int N = 1 << 1;
  public static final int NE = 1 << 2;
  public static final int W = 1 << 3;
  public static final int CENTRE = 1 << 4;
  public static final int E = 1 << 5;
  public static final int SW = 1 << 6;
  public static final int S = 1 << 7;
  public static final int SE = 1 << 8;
  public static final int CELLS = 9;
  public static final int ALL = (1 << CELLS) - 1;

  public static final int MOORE = ALL ^ CENTRE;
  public static final int HEXAGONAL = MOORE ^ NE ^ SW;
  public static final int VON_NEUMANN = N | W | E | S;

  private Neighbourhood() {}

  /** Returns the state of the cell that a bit stands for. */
  public static int stateAt(int[] cells, int cell) {
    return cells[Integer.numberOfTrailingZeros(cell)];
  }

  /** Returns the set of the given states, which are below 32, with a bit for each. */
  static int setOf(int... states) {
    int set = 0;
    for (int state : states) {
      set |= 1 << state;
    }
    return set;
  }

  /** Returns the set of the states that some cells have. */
  static int statesAmong(int[] cells, int among) {
    int set = 0;
    for (int i = 0; i < CELLS; i++) {
      set |= (among >> i & 1) << cells[i];
    }
    return set;
  }

  /** Returns the cells whose states are in a set. */
  static int cellsIn(int[] cells, int stateSet) {
    int found = 0;
    for (int i = 0; i < CELLS; i++) {
      found |= cells[i] < Integer.SIZE ? (stateSet >> cells[i] & 1) << i : 0;
    }
    return found;
  }
}
