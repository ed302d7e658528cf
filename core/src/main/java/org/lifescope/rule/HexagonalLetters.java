package org.lifescope.rule;

import static org.lifescope.rule.automata.Neighbourhood.E;
import static org.lifescope.rule.automata.Neighbourhood.N;
import static org.lifescope.rule.automata.Neighbourhood.NW;
import static org.lifescope.rule.automata.Neighbourhood.S;
import static org.lifescope.rule.automata.Neighbourhood.SE;
import static org.lifescope.rule.automata.Neighbourhood.W;

/**
 * The letters o, m and p (ortho, meta and para), which name the arrangements of a hexagon's six
 * neighbours up to rotation and reflection.
 */
final class HexagonalLetters {
  /** The six neighbours on the skewed square grid, clockwise. */
  private static final int[] RING = {N, E, SE, S, W, NW};

  private static final int ORTHO = 0;
  private static final int META = 1;
  private static final int PARA = 2;

  private HexagonalLetters() {}

  /** Returns the letters that may follow a count, or "?" if there are none. */
  static String letters(int count) {
    return count >= 2 && count <= 4 ? "omp" : "?";
  }

  /** Returns the place in {@link #letters} of an arrangement of the six neighbours. */
  static int letterIndex(int neighbours) {
    int count = Integer.bitCount(neighbours);
    if (count < 2 || count > 4) {
      return 0;
    }
    int ring = 0;
    for (int i = 0; i < RING.length; i++) {
      ring |= (neighbours & RING[i]) == 0 ? 0 : 1 << i;
    }
    // Ortho is one unbroken arc. Para is evenly spaced, so half or a third of a turn keeps it.
    if (Integer.bitCount(ring ^ turn(ring, 1)) == 2) {
      return ORTHO;
    }
    return ring == turn(ring, 2) || ring == turn(ring, 3) ? PARA : META;
  }

  private static int turn(int ring, int sixths) {
    return (ring << sixths | ring >> (RING.length - sixths)) & ((1 << RING.length) - 1);
  }
}
