package org.lifescope.rule.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One line of a table: the cell, its neighbours and the result. A variable that it has more than
 * once is <i>bound</i>, and takes one value throughout the line.
 */
final class Transition {
  private final List<StateSet> entries;

  /** In ASCII order, which is the order in which their values change, the first fastest. */
  private final List<StateSet> bound = new ArrayList<>();

  Transition(List<StateSet> entries) {
    this.entries = entries;
    for (StateSet entry : entries) {
      if (entry.values.length > 1
          && entries.indexOf(entry) != entries.lastIndexOf(entry)
          && !bound.contains(entry)) {
        bound.add(entry);
      }
    }
    if (bound.size() > 1) {
      bound.sort(Comparator.comparing(variable -> variable.name));
    }
  }

  /** Tells whether the result is a single state once the bound variables have values. */
  boolean hasDefiniteResult() {
    StateSet result = entries.get(entries.size() - 1);
    return result.values.length == 1 || bound.contains(result);
  }

  /** Counts the ways to give values to the bound variables. Five of 256 values fit in a long. */
  long choices() {
    long choices = 1;
    for (StateSet variable : bound) {
      choices *= variable.values.length;
    }
    return choices;
  }

  /** Returns the entries with a plain state, from those given, in place of each bound variable. */
  StateSet[] withChoice(int choice, StateSet[] plainStates) {
    StateSet[] chosen = entries.toArray(new StateSet[0]);
    int rest = choice;
    for (StateSet variable : bound) {
      StateSet value = plainStates[variable.values[rest % variable.values.length]];
      rest /= variable.values.length;
      for (int i = 0; i < chosen.length; i++) {
        chosen[i] = chosen[i] == variable ? value : chosen[i];
      }
    }
    return chosen;
  }
}
