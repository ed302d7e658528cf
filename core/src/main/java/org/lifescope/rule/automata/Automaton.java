package org.lifescope.rule.automata;

/** How a rule finds a cell's next state. It is immutable, so any thread may ask. */
public interface Automaton {
  int states();

  /** Returns the {@link Neighbourhood} bits of the neighbours that can matter. */
  int neighbours();

  /**
   * Takes the states of nine cells, row by row from the north-west, and leaves them as they are.
   */
  int next(int[] cells);
}
