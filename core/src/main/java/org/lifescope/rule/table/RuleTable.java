package org.lifescope.rule.table;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifescope.rule.automata.Automaton;
import org.lifescope.rule.automata.Neighbourhood;
import org.lifescope.text.Numbers;

/**
 * A table of transitions, ready to be searched. The first that matches decides, and with no match a
 * cell keeps its state.
 *
 * <p>A transition is expanded into <i>rows</i>: one for each choice of its bound variables, and
 * within that one for each image under the symmetry. Each input and state has a bit for every row
 * that accepts it, so the rows are tested 64 at a time.
 *
 * <p>Permutations would multiply the rows by up to 40,320, so they are not expanded. There the bits
 * of a neighbour only say that some entry of the row accepts it, and {@link Pairing} settles
 * whether each neighbour can have an entry of its own.
 */
final class RuleTable implements Automaton {
  private static final int MOST_ROWS = 2_000_000;

  /** The bits of this many rows times states take about 110 MB. */
  private static final int MOST_ROWS_TIMES_STATES = 100_000_000;

  private final int states;
  private final int[] inputCells;
  private final boolean permutes;

  /** By input and state, a bit for each row that accepts it. */
  private final long[][][] accepting;

  private final byte[] results;

  /** Each row's entries, which are kept only if the table permutes. */
  private final List<StateSet[]> permutedRows = new ArrayList<>();

  /** While the table is built, the bits that each input's entries have among the latest 64 rows. */
  private final List<Map<StateSet, long[]>> latest = new ArrayList<>();

  private int rows;

  RuleTable(
      TableShape shape,
      String symmetry,
      StateSet[] plainStates,
      Map<RuleLine, Transition> transitions) {
    states = plainStates.length;
    permutes = symmetry.equals(TableShape.PERMUTE);
    inputCells = new int[shape.inputs()];
    for (int input = 0; input < inputCells.length; input++) {
      inputCells[input] = shape.cellOf(input);
      latest.add(new HashMap<>());
    }
    List<int[]> images = shape.images(symmetry);
    results = new byte[countRows(transitions, images.size())];
    accepting = new long[inputCells.length][states][(results.length + Long.SIZE - 1) / Long.SIZE];
    for (Transition transition : transitions.values()) {
      for (int choice = 0; choice < transition.choices(); choice++) {
        StateSet[] entries = transition.withChoice(choice, plainStates);
        for (int[] image : images) {
          addRow(entries, image);
        }
      }
    }
    if (permutes) {
      Arrays.fill(accepting, 2, accepting.length, accepting[1]);
    }
  }

  /** Refuses a table that is beyond the limit, before any of it is expanded. */
  private int countRows(Map<RuleLine, Transition> transitions, int images) {
    int limit = Math.min(MOST_ROWS, MOST_ROWS_TIMES_STATES / states);
    long count = 0;
    for (Map.Entry<RuleLine, Transition> line : transitions.entrySet()) {
      count += line.getValue().choices() * images;
      if (count > limit) {
        throw line.getKey()
            .fault(
                "its bound variables and symmetries take the table beyond the limit of "
                    + Numbers.exact(BigInteger.valueOf(limit))
                    + " transitions");
      }
    }
    return (int) count;
  }

  private void addRow(StateSet[] entries, int[] image) {
    for (int input = 0; input < image.length; input++) {
      Map<StateSet, long[]> bits = latest.get(permutes ? Math.min(input, 1) : input);
      bits.computeIfAbsent(entries[image[input]], unused -> new long[1])[0] |= 1L << rows;
    }
    if (permutes) {
      permutedRows.add(entries);
    }
    results[rows++] = (byte) entries[image.length].values[0];
    if (rows % Long.SIZE == 0 || rows == results.length) {
      enterLatest((rows - 1) / Long.SIZE);
    }
  }

  private void enterLatest(int word) {
    for (int input = 0; input < inputCells.length; input++) {
      for (Map.Entry<StateSet, long[]> entry : latest.get(input).entrySet()) {
        for (int state : entry.getKey().values) {
          accepting[input][state][word] |= entry.getValue()[0];
        }
      }
      latest.get(input).clear();
    }
  }

  @Override
  public int states() {
    return states;
  }

  @Override
  public int neighbours() {
    return Arrays.stream(inputCells, 1, inputCells.length).sum();
  }

  @Override
  public int next(int[] cells) {
    int[] inputs = new int[inputCells.length];
    for (int input = 0; input < inputs.length; input++) {
      inputs[input] = Neighbourhood.stateAt(cells, inputCells[input]);
    }
    long[] byCentre = accepting[0][inputs[0]];
    for (int word = 0; word < byCentre.length; word++) {
      long candidates = byCentre[word];
      for (int input = 1; input < inputs.length && candidates != 0; input++) {
        candidates &= accepting[input][inputs[input]][word];
      }
      for (; candidates != 0; candidates &= candidates - 1) {
        int row = word * Long.SIZE + Long.numberOfTrailingZeros(candidates);
        if (!permutes || Pairing.exists(permutedRows.get(row), inputs)) {
          return Byte.toUnsignedInt(results[row]);
        }
      }
    }
    return inputs[0];
  }
}
