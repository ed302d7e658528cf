package org.lifescope.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lifescope.rule.Rule;
import org.lifescope.rule.RuleFile;

/**
 * A seeded rule of many states: its text, and what it means, worked out without the code under
 * test.
 *
 * @param text a rule string, or the text of a rule file named Random
 * @param next takes nine states, row by row from the north-west
 */
public record RandomAutomaton(String text, int states, ToIntFunction<int[]> next) {
  /**
   * A neighbourhood, its cells in a table's order, and its symmetries other than none and permute.
   */
  private static final List<String> SHAPES =
      List.of(
          "vonNeumann 1573 rotate4 rotate4reflect reflect_horizontal",
          "Moore 12587630 rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal",
          "hexagonal 158730 rotate2 rotate3 rotate6 rotate6reflect",
          "oneDimensional 35 reflect");

  /** Every pair of a neighbourhood and a symmetry. */
  public static List<String> tableKinds() {
    List<String> kinds = new ArrayList<>();
    for (String shape : SHAPES) {
      List<String> words = List.of((shape + " none permute").split(" "));
      words
          .subList(2, words.size())
          .forEach(symmetry -> kinds.add(words.get(0) + " " + words.get(1) + " " + symmetry));
    }
    return kinds;
  }

  public Rule rule() {
    return text.startsWith("@RULE") ? Rule.of(RuleFile.parse(text, "random")) : Rule.parse(text);
  }

  public static RandomAutomaton generations(Random random, int states) {
    String suffix = List.of("", "H", "V").get(random.nextInt(3));
    int[] around =
        suffix.isEmpty()
            ? new int[] {0, 1, 2, 3, 5, 6, 7, 8}
            : suffix.equals("H") ? new int[] {0, 1, 3, 5, 7, 8} : new int[] {1, 3, 5, 7};
    String survival = "1" + digits(random, 2, around.length);
    String birth = "2" + digits(random, 3, around.length);
    return new RandomAutomaton(
        survival + "/" + birth + "/" + states + suffix,
        states,
        cells -> {
          String count = "" + Arrays.stream(around).filter(i -> cells[i] == 1).count();
          if (cells[4] == 0) {
            return birth.contains(count) ? 1 : 0;
          }
          return cells[4] == 1 && survival.contains(count) ? 1 : (cells[4] + 1) % states;
        });
  }

  private static String digits(Random random, int least, int most) {
    return IntStream.rangeClosed(least, most)
        .filter(digit -> random.nextInt(5) < 2)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining());
  }

  /** On each level the first node leads, by state 0, to the first below, and at last to state 0. */
  public static RandomAutomaton tree(Random random, int states, boolean hasEight) {
    int[] asked = hasEight ? new int[] {0, 2, 6, 8, 1, 3, 5, 7, 4} : new int[] {1, 3, 5, 7, 4};
    int perLevel = 5;
    int[][] nodes = new int[(asked.length - 1) * perLevel + 1][];
    StringBuilder text = new StringBuilder("@RULE Random\n@TREE\nnum_states=" + states);
    text.append("\nnum_neighbors=")
        .append(asked.length - 1)
        .append("\nnum_nodes=")
        .append(nodes.length);
    for (int node = 0; node < nodes.length; node++) {
      int first = node < perLevel ? 0 : (node / perLevel - 1) * perLevel;
      nodes[node] =
          random.ints(states, first, first + (node < perLevel ? states : perLevel)).toArray();
      nodes[node][0] = node % perLevel == 0 ? first : nodes[node][0];
      text.append('\n').append(node / perLevel + 1);
      Arrays.stream(nodes[node]).forEach(entry -> text.append(' ').append(entry));
    }
    return new RandomAutomaton(
        text + "\n",
        states,
        cells ->
            Arrays.stream(asked)
                .reduce(nodes.length - 1, (node, cell) -> nodes[node][cells[cell]]));
  }

  /** Takes one of the {@link #tableKinds}. */
  public static RandomAutomaton table(Random random, String kind) {
    String[] words = kind.split(" ", -1);
    RandomTable table =
        new RandomTable(random, words[1].chars().map(cell -> cell - '0').toArray(), words[2]);
    return new RandomAutomaton(table.text(words[0]), table.states, table::next);
  }
}
