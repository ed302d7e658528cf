package org.lifescope.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A seeded table, which is applied by trying every value of its variables in every arrangement. */
final class RandomTable {
  final int states;

  private final int[] neighbours;
  private final String symmetry;
  private final List<List<Integer>> arrangements = new ArrayList<>();
  private final Map<String, List<Integer>> variables = new TreeMap<>();
  private final List<List<String>> lines = new ArrayList<>();
  private final Map<List<Integer>, Integer> answers = new HashMap<>();

  RandomTable(Random random, int[] neighbours, String symmetry) {
    this.neighbours = neighbours;
    this.symmetry = symmetry;
    states = 3 + random.nextInt(2);
    for (String name : List.of("Z", "a", "b", "c")) {
      List<Integer> values = new ArrayList<>(IntStream.range(0, states).boxed().toList());
      Collections.shuffle(values, random);
      variables.put(name, values.subList(0, 2 + random.nextInt(states - 1)));
    }
    lines.add(Collections.nCopies(neighbours.length + 2, "0"));
    for (int i = 0; i < neighbours.length; i++) {
      variables.put("any" + i, IntStream.range(0, states).boxed().toList());
    }
    while (lines.size() < 24) {
      lines.add(randomLine(random));
    }
    listArrangements();
  }

  private List<String> randomLine(Random random) {
    List<String> line = new ArrayList<>();
    for (int i = 0; i <= neighbours.length; i++) {
      String variable = List.of("Z", "a", "b", "c").get(random.nextInt(4));
      boolean isAny = i > 0 && random.nextInt(neighbours.length) >= 3;
      line.add(
          isAny ? "any" + (i - 1) : random.nextBoolean() ? variable : "" + random.nextInt(states));
    }
    line.add(
        random.nextBoolean() ? line.get(random.nextInt(line.size())) : "" + random.nextInt(states));
    return line;
  }

  private void listArrangements() {
    List<Integer> plain = Arrays.stream(neighbours).boxed().toList();
    List<Integer> mirrored =
        new ArrayList<>(plain.stream().map(cell -> cell / 3 * 3 + 2 - cell % 3).toList());
    if (neighbours.length == 6) {
      mirrored = new ArrayList<>(plain);
      Collections.reverse(mirrored);
    }
    int turns = symmetry.startsWith("rotate") ? symmetry.charAt(6) - '0' : 1;
    for (List<Integer> start :
        symmetry.contains("reflect") ? List.of(plain, mirrored) : List.of(plain)) {
      for (int turn = 0; turn < turns; turn++) {
        List<Integer> turned = new ArrayList<>(start);
        Collections.rotate(turned, turn * neighbours.length / turns);
        arrangements.add(turned);
      }
    }
  }

  String text(String neighbourhood) {
    StringBuilder text =
        new StringBuilder(
            "@RULE Random\n@TABLE\nn_states:"
                + states
                + "\nneighborhood:"
                + neighbourhood
                + "\nsymmetries:"
                + symmetry
                + "\n");
    variables.forEach(
        (name, values) ->
            text.append(
                "var "
                    + name
                    + "="
                    + values.toString().replace(" ", "").replace('[', '{').replace(']', '}')
                    + "\n"));
    lines.forEach(line -> text.append(String.join(",", line)).append('\n'));
    return text.toString();
  }

  int next(int[] cells) {
    return answers.computeIfAbsent(Arrays.stream(cells).boxed().toList(), unused -> search(cells));
  }

  private int search(int[] cells) {
    for (List<String> line : lines) {
      List<String> bound =
          variables.keySet().stream()
              .filter(name -> Collections.frequency(line, name) > 1)
              .toList();
      int result = search(line, bound, cells);
      if (result >= 0) {
        return result;
      }
    }
    return cells[4];
  }

  /** Fixes the last of the bound variables first, so that the first changes fastest. */
  private int search(List<String> line, List<String> bound, int[] cells) {
    if (!accepts(line.get(0), cells[4])) {
      return -1;
    }
    if (bound.isEmpty()) {
      List<String> entries = line.subList(1, line.size() - 1);
      boolean matches =
          arrangements.stream()
              .anyMatch(
                  order -> matches(entries, order.stream().map(cell -> cells[cell]).toList()));
      return matches ? Integer.parseInt(line.get(line.size() - 1)) : -1;
    }
    String name = bound.get(bound.size() - 1);
    for (int value : variables.get(name)) {
      List<String> fixed =
          line.stream().map(entry -> entry.equals(name) ? "" + value : entry).toList();
      int result = search(fixed, bound.subList(0, bound.size() - 1), cells);
      if (result >= 0) {
        return result;
      }
    }
    return -1;
  }

  private boolean matches(List<String> entries, List<Integer> around) {
    if (entries.isEmpty()) {
      return true;
    }
    for (Integer state :
        symmetry.equals("permute") ? new HashSet<>(around) : Set.of(around.get(0))) {
      List<Integer> rest = new ArrayList<>(around);
      rest.remove(state);
      if (accepts(entries.get(0), state) && matches(entries.subList(1, entries.size()), rest)) {
        return true;
      }
    }
    return false;
  }

  private boolean accepts(String entry, int state) {
    return variables.containsKey(entry)
        ? variables.get(entry).contains(state)
        : entry.equals("" + state);
  }
}
