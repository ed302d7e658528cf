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
import org.lifescope.rule.automata.Automaton;
import org.lifescope.rule.automata.Neighbourhood;

/**
 * An @TREE section: a decision tree that asks for the state of one cell at each level. Each line is
 * a node, numbered from 0, with its level and an entry for each state. The entries of level 1 are
 * next states, and the others are earlier nodes one level down. The last node is the root.
 */
final class RuleTree implements Automaton {
  private static final int[] FOUR_NEIGHBOURS = {N, W, E, S, CENTRE};
  private static final int[] EIGHT_NEIGHBOURS = {NW, NE, SW, SE, N, W, E, S, CENTRE};
  private static final List<String> SETTINGS = List.of("num_states", "num_neighbors", "num_nodes");

  private final int states;
  private final int[] questions;
  private final List<int[]> nodes = new ArrayList<>();
  private final List<Integer> levels = new ArrayList<>();

  private RuleTree(int states, int[] questions) {
    this.states = states;
    this.questions = questions;
  }

  /** Reads the lines below a heading, none of them blank or a comment. */
  static RuleTree parse(RuleLine heading, List<RuleLine> lines) {
    List<RuleLine> settings = lines.subList(0, Math.min(SETTINGS.size(), lines.size()));
    RuleLine statesLine = setting(heading, settings, "num_states");
    RuleLine neighboursLine = setting(heading, settings, "num_neighbors");
    RuleLine countLine = setting(heading, settings, "num_nodes");
    RuleTree tree =
        new RuleTree(statesLine.statesOf(valueOf(statesLine)), questionsOf(neighboursLine));
    lines.subList(SETTINGS.size(), lines.size()).forEach(tree::readNode);
    int count = tree.nodes.size();
    if (count == 0 || count != RuleLine.numberOf(valueOf(countLine))) {
      throw countLine.fault(
          "num_nodes is " + RuleLine.quote(valueOf(countLine)) + ", but the tree has " + count);
    }
    if (tree.levels.get(count - 1) != tree.questions.length) {
      throw lines
          .get(lines.size() - 1)
          .fault("the last node is the root, and must have level " + tree.questions.length);
    }
    return tree;
  }

  private static RuleLine setting(RuleLine heading, List<RuleLine> settings, String key) {
    return settings.stream()
        .filter(line -> line.content().matches("(?i)" + key + "\\s*=.*"))
        .findFirst()
        .orElseThrow(() -> heading.fault("the tree must state " + key + "= before its nodes"));
  }

  private static String valueOf(RuleLine setting) {
    return setting.content().substring(setting.content().indexOf('=') + 1).strip();
  }

  private static int[] questionsOf(RuleLine line) {
    return switch (valueOf(line)) {
      case "4" -> FOUR_NEIGHBOURS;
      case "8" -> EIGHT_NEIGHBOURS;
      default ->
          throw line.fault("a tree has 4 or 8 neighbours, not " + RuleLine.quote(valueOf(line)));
    };
  }

  private void readNode(RuleLine line) {
    List<String> words = RuleLine.words(line.content(), "");
    int level = RuleLine.numberOf(words.get(0));
    if (level < 1 || level > questions.length) {
      throw line.fault(
          "a node starts with a level from 1 to "
              + questions.length
              + ", not "
              + RuleLine.quote(words.get(0)));
    }
    if (words.size() != states + 1) {
      throw line.fault(
          "the node has " + (words.size() - 1) + " entries after its level, and needs " + states);
    }
    int[] entries = new int[states];
    for (int state = 0; state < states; state++) {
      String word = words.get(state + 1);
      int entry = RuleLine.numberOf(word);
      if (level == 1 && (entry < 0 || entry >= states)) {
        throw line.fault(RuleLine.quote(word) + " is not one of the rule's " + states + " states");
      }
      if (level > 1 && (entry < 0 || entry >= nodes.size() || levels.get(entry) != level - 1)) {
        throw line.fault(RuleLine.quote(word) + " is not an earlier node of level " + (level - 1));
      }
      entries[state] = entry;
    }
    nodes.add(entries);
    levels.add(level);
  }

  @Override
  public int states() {
    return states;
  }

  @Override
  public int neighbours() {
    return questions == FOUR_NEIGHBOURS ? Neighbourhood.VON_NEUMANN : Neighbourhood.MOORE;
  }

  @Override
  public int next(int[] cells) {
    int entry = nodes.size() - 1;
    for (int cell : questions) {
      entry = nodes.get(entry)[Neighbourhood.stateAt(cells, cell)];
    }
    return entry;
  }
}
