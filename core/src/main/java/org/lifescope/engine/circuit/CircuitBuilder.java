package org.lifescope.engine.circuit;

import static org.lifescope.engine.circuit.Circuit.CELLS;
import static org.lifescope.engine.circuit.Circuit.CENTRE;
import static org.lifescope.engine.circuit.Circuit.FOURS;
import static org.lifescope.engine.circuit.Circuit.INPUTS;
import static org.lifescope.engine.circuit.Circuit.ONES;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** A circuit under construction, which knows the neighbourhoods in which each wire is 1. */
final class CircuitBuilder {
  private final List<Neighbourhoods> wires = new ArrayList<>();
  private final List<Gate> gates = new ArrayList<>();

  CircuitBuilder() {
    for (int cell = 0; cell < CELLS; cell++) {
      int bit = 1 << cell;
      wires.add(Neighbourhoods.where(cells -> (cells & bit) != 0));
    }
    for (int wire = ONES; wire <= FOURS; wire++) {
      int columnBit = (wire - ONES) / 2;
      int sumBit = (wire - ONES) % 2;
      wires.add(Neighbourhoods.where(cells -> (sumOfColumns(cells, columnBit) >> sumBit & 1) != 0));
    }
  }

  /** Adds up one bit of each column's number of live neighbours. */
  private static int sumOfColumns(int cells, int bit) {
    int neighbours = cells & ~(1 << CENTRE);
    int sum = 0;
    for (int column = 0; column < 3; column++) {
      sum += Integer.bitCount(neighbours & 0b001_001_001 << column) >> bit & 1;
    }
    return sum;
  }

  /** Starts with the gates of another builder, and leaves that one as it is. */
  CircuitBuilder(CircuitBuilder original) {
    wires.addAll(original.wires);
    gates.addAll(original.gates);
  }

  int wireCount() {
    return wires.size();
  }

  Neighbourhoods valueOf(int wire) {
    return wires.get(wire);
  }

  /**
   * Adds a gate that gives a function in the cases that matter, and returns its wire. In those
   * cases the three wires must decide the function.
   */
  int addGate(Neighbourhoods function, Neighbourhoods cases, int a, int b, int c) {
    Neighbourhoods ones = function.and(cases);
    Neighbourhoods output = Neighbourhoods.NONE;
    int table = 0;
    for (int inputs = 0; inputs < 8; inputs++) {
      Neighbourhoods entry =
          where(a, inputs & 1).and(where(b, inputs & 2)).and(where(c, inputs & 4));
      if (!ones.agreesWith(Neighbourhoods.NONE, entry)) {
        table |= 1 << inputs;
        output = output.xor(entry);
      }
    }
    gates.add(new Gate(table, a, b, c));
    wires.add(output);
    return wires.size() - 1;
  }

  private Neighbourhoods where(int wire, int value) {
    return value == 0 ? valueOf(wire).xor(Neighbourhoods.ALL) : valueOf(wire);
  }

  /** Adds up some wires, and returns those of the sum in binary, lowest bit first. */
  List<Integer> count(List<Integer> counted) {
    List<Integer> bits = new ArrayList<>();
    Deque<Integer> addends = new ArrayDeque<>(counted);
    while (!addends.isEmpty()) {
      Deque<Integer> carries = new ArrayDeque<>();
      while (addends.size() > 1) {
        addFirstOf(addends, carries);
      }
      bits.add(addends.remove());
      addends = carries;
    }
    return bits;
  }

  /** Replaces the first three addends, or the only two, by their sum and a carry. */
  private void addFirstOf(Deque<Integer> addends, Deque<Integer> carries) {
    int a = addends.remove();
    int b = addends.remove();
    int c = b;
    Neighbourhoods sum = valueOf(a).xor(valueOf(b));
    Neighbourhoods carry = valueOf(a).and(valueOf(b));
    if (!addends.isEmpty()) {
      c = addends.remove();
      carry = carry.xor(sum.and(valueOf(c)));
      sum = sum.xor(valueOf(c));
    }
    addends.add(addGate(sum, Neighbourhoods.ALL, a, b, c));
    carries.add(addGate(carry, Neighbourhoods.ALL, a, b, c));
  }

  /** Returns the circuit that ends in a gate's wire, without the gates that it does not need. */
  Circuit toCircuit(int output) {
    BitSet needed = new BitSet();
    needed.set(0, INPUTS);
    needed.set(output);
    for (int wire = output; wire >= INPUTS; wire = needed.previousSetBit(wire - 1)) {
      Gate gate = gates.get(wire - INPUTS);
      needed.set(gate.a());
      needed.set(gate.b());
      needed.set(gate.c());
    }
    List<Gate> kept = new ArrayList<>();
    int[] renumbered = new int[output + 1];
    for (int wire = 0; wire <= output; wire++) {
      renumbered[wire] = Math.min(wire, INPUTS + kept.size());
      if (wire >= INPUTS && needed.get(wire)) {
        Gate gate = gates.get(wire - INPUTS);
        kept.add(
            new Gate(
                gate.table(), renumbered[gate.a()], renumbered[gate.b()], renumbered[gate.c()]));
      }
    }
    return new Circuit(List.copyOf(kept));
  }
}
