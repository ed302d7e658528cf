package org.lifescope.rule.table;

import static org.lifescope.rule.automata.Neighbourhood.CENTRE;
import static org.lifescope.rule.automata.Neighbourhood.E;
import static org.lifescope.rule.automata.Neighbourhood.N;
import static org.lifescope.rule.automata.Neighbourhood.NE;
import static org.lifescope.rule.automata.Neighbourhood.NW;
import static org.lifescope.rule.automata.Neighbourhood.S;
import static org.lifescope.rule.automata.Neighbourhood.SE;
import static org.lifescope.rule.automata.Neighbourhood.SW;
import static org.lifescope.rule.automata.Neighbourhood.W;

import java.util.ArrayList;
import java.util.List;

/** The neighbourhoods that a table can have, each with its order of cells and its symmetries. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
enum TableShape {
  VON_NEUMANN("vonNeumann", List.of(N, E, S, W), "rotate4 rotate4reflect reflect_horizontal"),
  MOORE(
      "Moore",
      List.of(N, NE, E, SE, S, SW, W, NW),
      "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal"),
  HEXAGONAL("hexagonal", List.of(N, E, SE, S, W, NW), "rotate2 rotate3 rotate6 rotate6reflect"),
  ONE_DIMENSIONAL("oneDimensional", List.of(W, E), "reflect");

  static final String PERMUTE = "permute";

  final String word;
  final List<String> symmetries;
  private final List<Integer> neighbours;

  TableShape(String word, List<Integer> neighbours, String ownSymmetries) {
    this.word = word;
    this.neighbours = neighbours;
    symmetries = List.of(("none " + ownSymmetries + " " + PERMUTE).split(" "));
  }

  /** Counts the inputs of a transition: the cell, and then its neighbours. */
  int inputs() {
    return 1 + neighbours.size();
  }

  /** Returns the {@link Neighbourhood} bit of an input. */
  int cellOf(int input) {
    return input == 0 ? CENTRE : neighbours.get(input - 1);
  }

  /**
   * Returns the images of a transition under a symmetry, the transition itself first. Each tells,
   * for every input, which input of the transition it takes. Permutations are never listed.
   */
  List<int[]> images(String symmetry) {
    int turns = symmetry.startsWith("rotate") ? symmetry.charAt("rotate".length()) - '0' : 1;
    int count = neighbours.size();
    List<int[]> images = new ArrayList<>();
    for (int mirror = 0; mirror < (symmetry.contains("reflect") ? 2 : 1); mirror++) {
      for (int turn = 0; turn < turns; turn++) {
        int[] image = new int[inputs()];
        for (int i = 0; i < count; i++) {
          image[1 + i] = 1 + ((mirror == 0 ? i : mirrored(i)) + turn * count / turns) % count;
        }
        images.add(image);
      }
    }
    return images;
  }

  /** Swaps west and east. Where the list does not start at a fixed north, that reverses it. */
  private int mirrored(int neighbour) {
    int count = neighbours.size();
    return this == HEXAGONAL || this == ONE_DIMENSIONAL
        ? count - 1 - neighbour
        : (count - neighbour) % count;
  }
}
