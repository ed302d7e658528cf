package org.lifescope.rule;

import static org.lifescope.rule.automata.Neighbourhood.ALL;
import static org.lifescope.rule.automata.Neighbourhood.CENTRE;
import static org.lifescope.rule.automata.Neighbourhood.E;
import static org.lifescope.rule.automata.Neighbourhood.N;
import static org.lifescope.rule.automata.Neighbourhood.NE;
import static org.lifescope.rule.automata.Neighbourhood.NW;
import static org.lifescope.rule.automata.Neighbourhood.S;
import static org.lifescope.rule.automata.Neighbourhood.SE;
import static org.lifescope.rule.automata.Neighbourhood.SW;
import static org.lifescope.rule.automata.Neighbourhood.W;

/** Alan Hensel's letters, which name the arrangements of neighbours up to symmetry. */
final class HenselLetters {
  /** By count, up to 4. Above that, an arrangement has the letter of its complement. */
  private static final String[] LETTERS = {"?", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};

  /** One arrangement for each of {@link #LETTERS}. */
  private static final int[][] ARRANGEMENTS = {
    {0},
    {NE, N},
    {N | NE, NE | SE, N | E, N | S, N | SE, NE | SW},
    {
      N | NE | E,
      NE | SE | SW,
      N | E | S,
      N | NE | NW,
      N | NE | W,
      N | E | SW,
      N | NE | SE,
      N | NE | SW,
      N | NE | S,
      N | SE | SW
    },
    {
      N | NE | E | SE,
      NE | SE | SW | NW,
      N | E | S | W,
      N | NE | SE | S,
      N | NE | S | W,
      N | NE | SE | W,
      N | NE | SE | NW,
      N | NE | E | SW,
      N | NE | E | S,
      N | NE | S | NW,
      N | NE | SW | W,
      N | NE | SE | SW,
      N | NE | S | SW
    }
  };

  private static final int[] LETTER_INDEXES = letterIndexes();

  private HenselLetters() {}

  /** Returns the letters that may follow a count, in order, or "?" if there are none. */
  static String letters(int count) {
    return LETTERS[Math.min(count, 8 - count)];
  }

  /** Returns the place in {@link #letters} of an arrangement of neighbours. */
  static int letterIndex(int neighbours) {
    return LETTER_INDEXES[
        Integer.bitCount(neighbours) > 4 ? neighbours ^ ALL ^ CENTRE : neighbours];
  }

  private static int[] letterIndexes() {
    int[] indexes = new int[ALL + 1];
    for (int[] arrangements : ARRANGEMENTS) {
      for (int index = 0; index < arrangements.length; index++) {
        int image = arrangements[index];
        // Two reflections in turn generate all eight symmetries.
        for (int i = 0; i < 8; i++) {
          indexes[image] = index;
          image = i % 2 == 0 ? flip(image) : transpose(image);
        }
      }
    }
    return indexes;
  }

  private static int flip(int cells) {
    return (cells & (NW | N | NE)) << 6 | (cells & (W | E)) | cells >> 6;
  }

  private static int transpose(int cells) {
    return (cells & (NW | SE))
        | (cells & (N | E)) << 2
        | (cells & (W | S)) >> 2
        | (cells & NE) << 4
        | (cells & SW) >> 4;
  }
}
