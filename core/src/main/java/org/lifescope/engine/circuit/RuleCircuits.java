package org.lifescope.engine.circuit;

import static org.lifescope.engine.circuit.Circuit.CARRIES;
import static org.lifescope.engine.circuit.Circuit.CELLS;
import static org.lifescope.engine.circuit.Circuit.CENTRE;
import static org.lifescope.engine.circuit.Circuit.FOURS;
import static org.lifescope.engine.circuit.Circuit.INPUTS;
import static org.lifescope.engine.circuit.Circuit.ONES;
import static org.lifescope.engine.circuit.Circuit.TWOS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.lifescope.rule.Rule;

/**
 * Searches for a cheap circuit for a rule. The size of a {@link Decomposition} depends on what it
 * asks first, so this tries each way of counting neighbours, and no counting, in several orders.
 * The search is seeded: a rule always gets the same circuit.
 */
public final class RuleCircuits {
  private static final int ORDERS = 16;
  private static final List<Integer> EDGES = List.of(1, 7, 3, 5);
  private static final List<Integer> CORNERS = List.of(0, 6, 2, 8);
  private static final List<Integer> COUNT_OF_EIGHT = List.of(ONES, CARRIES, TWOS, FOURS);

  /** Counting the eight neighbours takes about as long as this many gates. */
  private static final int COST_OF_COUNT = 2;

  private final CircuitBuilder builder = new CircuitBuilder();
  private final Neighbourhoods alive;

  private RuleCircuits(Neighbourhoods alive) {
    this.alive = alive;
  }

  /** Returns the circuit for a step from an odd or an even generation. */
  public static Circuit of(Rule rule, boolean odd) {
    return new RuleCircuits(Neighbourhoods.where(cells -> rule.next(cells, odd) == 1)).cheapest();
  }

  private Circuit cheapest() {
    List<Integer> edges = cellsThatMatter(EDGES);
    List<Integer> corners = cellsThatMatter(CORNERS);
    List<Integer> centre = cellsThatMatter(List.of(CENTRE));
    List<Integer> neighbours = join(edges, corners);
    List<List<Integer>> counts =
        List.of(
            neighbours.size() == 8 ? COUNT_OF_EIGHT : builder.count(neighbours),
            neighbours.size() == 8 ? countInBinary() : List.of(),
            join(builder.count(edges), builder.count(corners)),
            List.of());
    Random random = new Random(0);
    Circuit cheapest = decompose(join(centre, neighbours));
    for (int order = 0; order < ORDERS; order++) {
      for (List<Integer> count : counts) {
        Circuit circuit =
            decompose(join(shuffled(join(count, centre), random), shuffled(neighbours, random)));
        cheapest = cost(circuit) < cost(cheapest) ? circuit : cheapest;
      }
    }
    return cheapest;
  }

  private List<Integer> countInBinary() {
    List<Integer> twos = builder.count(List.of(CARRIES, TWOS));
    List<Integer> fours = builder.count(List.of(twos.get(1), FOURS));
    return join(List.of(ONES, twos.get(0)), fours);
  }

  private Circuit decompose(List<Integer> questions) {
    return new Decomposition(new CircuitBuilder(builder), questions).build(alive);
  }

  /** Counts the gates, and the inputs that have to be worked out from the three rows. */
  private static int cost(Circuit circuit) {
    int[] lastReaders = circuit.lastReaders();
    int shifts = 0;
    boolean counts = false;
    for (int wire = 0; wire < INPUTS; wire++) {
      if (lastReaders[wire] >= 0) {
        counts |= wire >= CELLS;
        shifts += wire < CELLS && wire % 3 != 1 ? 1 : 0;
      }
    }
    return circuit.gates().size() + shifts + (counts ? COST_OF_COUNT : 0);
  }

  private List<Integer> cellsThatMatter(List<Integer> cells) {
    List<Integer> thatMatter = new ArrayList<>();
    for (int cell : cells) {
      if (!Neighbourhoods.where(others -> alive.contains(others ^ 1 << cell)).equals(alive)) {
        thatMatter.add(cell);
      }
    }
    return thatMatter;
  }

  private static List<Integer> join(List<Integer> first, List<Integer> second) {
    List<Integer> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  private static List<Integer> shuffled(List<Integer> wires, Random random) {
    List<Integer> copy = new ArrayList<>(wires);
    Collections.shuffle(copy, random);
    return copy;
  }
}
