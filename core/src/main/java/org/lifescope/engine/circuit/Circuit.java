package org.lifescope.engine.circuit;

import java.util.Arrays;
import java.util.List;

/**
 * Works out a cell's next state, which is the output of the last gate.
 *
 * <p>Gates read numbered wires. Wire {@code 3 * row + column} is that cell of the neighbourhood,
 * from the north-west. The next four wires count its live neighbours. Each column's count, without
 * the cell itself, has two bits: the three low bits add up to {@code ONES + 2 * CARRIES}, and the
 * three high bits to {@code TWOS + 2 * FOURS}. After these inputs comes the output of each gate in
 * turn.
 */
public record Circuit(List<Gate> gates) {
  public static final int CELLS = 9;
  public static final int CENTRE = 4;
  public static final int ONES = 9;
  public static final int CARRIES = 10;
  public static final int TWOS = 11;
  public static final int FOURS = 12;
  public static final int INPUTS = 13;

  /** Returns, for each wire, the index of the last gate that reads it, or -1 if none does. */
  public int[] lastReaders() {
    int[] lastReaders = new int[INPUTS + gates.size()];
    Arrays.fill(lastReaders, -1);
    for (int i = 0; i < gates.size(); i++) {
      Gate gate = gates.get(i);
      lastReaders[gate.a()] = i;
      lastReaders[gate.b()] = i;
      lastReaders[gate.c()] = i;
    }
    return lastReaders;
  }
}
