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

import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;

/** The notations that spell out a table of next states: MAP and Wolfram's. */
final class TableNotations {
  // The cells that make an index into the table, from its high bit to its low.
  private static final int[] MOORE = {NW, N, NE, W, CENTRE, E, SW, S, SE};
  private static final int[] HEXAGONAL = {S, SE, W, CENTRE, E, NW, N};
  private static final int[] VON_NEUMANN = {N, W, CENTRE, E, S};
  private static final int[] ROW_ABOVE = {NW, N, NE};

  private TableNotations() {}

  /** Reads what follows "MAP". */
  static Transitions map(String base64) {
    String digits = base64.endsWith("==") ? base64.substring(0, base64.length() - 2) : base64;
    if (!digits.matches("[A-Za-z0-9+/]*")) {
      throw new IllegalArgumentException("MAP must be followed by base64");
    }
    int[] order =
        switch (digits.length()) {
          case 86 -> MOORE;
          case 22 -> HEXAGONAL;
          case 6 -> VON_NEUMANN;
          default ->
              throw new IllegalArgumentException(
                  "MAP takes 86, 22 or 6 characters, not " + digits.length());
        };
    byte[] table = Base64.getDecoder().decode(digits);
    BitSet alive = new BitSet();
    for (int cells = 0; cells <= ALL; cells++) {
      int index = index(cells, order);
      alive.set(cells, (table[index / 8] << (index % 8) & 0x80) != 0);
    }
    return new Transitions(
        "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table),
        alive,
        Arrays.stream(order).sum() - CENTRE);
  }

  /** Returns the rule that draws a one-dimensional automaton's history, a row a generation. */
  static Transitions wolfram(int number) {
    if (number % 2 != 0 || number > 254) {
      throw new IllegalArgumentException("a Wolfram rule is an even number from 0 to 254");
    }
    BitSet alive = new BitSet();
    for (int cells = 0; cells <= ALL; cells++) {
      alive.set(cells, (cells & CENTRE) != 0 || (number >> index(cells, ROW_ABOVE) & 1) != 0);
    }
    return new Transitions("W" + number, alive, NW | N | NE);
  }

  private static int index(int cells, int[] order) {
    int index = 0;
    for (int cell : order) {
      index = index << 1 | Math.min(cells & cell, 1);
    }
    return index;
  }
}
