package org.lifescope.engine.kernel;

import static org.lifescope.engine.circuit.Circuit.CARRIES;
import static org.lifescope.engine.circuit.Circuit.CELLS;
import static org.lifescope.engine.circuit.Circuit.FOURS;
import static org.lifescope.engine.circuit.Circuit.INPUTS;
import static org.lifescope.engine.circuit.Circuit.ONES;
import static org.lifescope.engine.circuit.Circuit.TWOS;
import static org.lifescope.engine.kernel.Kernel.ABOVE;
import static org.lifescope.engine.kernel.Kernel.BELOW;
import static org.lifescope.engine.kernel.Kernel.MIDDLE;

import java.util.BitSet;
import org.lifescope.engine.circuit.Circuit;
import org.lifescope.engine.circuit.Gate;

/**
 * A circuit as a sequence of {@link GateLoops}, with each wire in an array. An input has the array
 * of its own number. A gate takes an array whose wire is no longer needed, so that few arrays are
 * in use and they stay in the processor's cache. The output overwrites the row above.
 */
final class CircuitProgram {
  /** A gate's masks, and the arrays that it reads and writes. */
  private record Instruction(int masks, int a, int b, int c, int out) {}

  private final BitSet inputs = new BitSet();
  private final BitSet arraysUsed = new BitSet();
  private final Instruction[] instructions;

  CircuitProgram(Circuit circuit) {
    int[] lastReaders = circuit.lastReaders();
    int[] arrayOf = new int[lastReaders.length];
    for (int wire = 0; wire < INPUTS; wire++) {
      arrayOf[wire] = wire;
      inputs.set(wire, lastReaders[wire] >= 0);
    }
    BitSet taken = (BitSet) inputs.clone();
    arraysUsed.or(inputs);
    arraysUsed.set(CELLS, INPUTS, countsNeighbours());
    instructions = new Instruction[circuit.gates().size()];
    for (int i = 0; i < instructions.length; i++) {
      Gate gate = circuit.gates().get(i);
      for (int wire : new int[] {gate.a(), gate.b(), gate.c()}) {
        taken.set(arrayOf[wire], lastReaders[wire] > i);
      }
      int out = i == instructions.length - 1 ? ABOVE : freeArray(taken);
      taken.set(out);
      arraysUsed.set(out);
      arrayOf[INPUTS + i] = out;
      int masks = GateLoops.masksOf(gate.table());
      instructions[i] =
          new Instruction(masks, arrayOf[gate.a()], arrayOf[gate.b()], arrayOf[gate.c()], out);
    }
  }

  /** Prefers an array that has been used, and so is in the cache. */
  private int freeArray(BitSet taken) {
    BitSet free = (BitSet) arraysUsed.clone();
    free.andNot(taken);
    return free.isEmpty() ? taken.nextClearBit(0) : free.nextSetBit(0);
  }

  int arrayCount() {
    return Math.max(INPUTS, arraysUsed.length());
  }

  /** Reads the three rows from their arrays, and may overwrite any array. */
  void run(long[][] arrays, int count) {
    for (int row = ABOVE; row <= BELOW; row += 3) {
      if (inputs.get(row - 1)) {
        GateLoops.fromWest(arrays[row], arrays[row - 1], count);
      }
      if (inputs.get(row + 1)) {
        GateLoops.fromEast(arrays[row], arrays[row + 1], count);
      }
    }
    if (countsNeighbours()) {
      countNeighbours(arrays, count);
    }
    for (Instruction gate : instructions) {
      long[] a = arrays[gate.a];
      GateLoops.gate(gate.masks, a, a, arrays[gate.b], arrays[gate.c], arrays[gate.out], count);
    }
  }

  private static void countNeighbours(long[][] arrays, int count) {
    long[] above = arrays[ABOVE];
    long[] middle = arrays[MIDDLE];
    long[] below = arrays[BELOW];
    GateLoops.countOnes(above, middle, below, arrays[ONES], arrays[CARRIES], count);
    GateLoops.countTwos(above, middle, below, arrays[TWOS], arrays[FOURS], count);
  }

  private boolean countsNeighbours() {
    return inputs.length() > CELLS;
  }
}
