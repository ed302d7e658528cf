package org.lifescope.rule;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The common names of rules. Case, blanks and punctuation do not count. */
final class RuleNames {
  /** Each row is a rule string, its usual name, and its other names. */
  private static final String[][] ROWS = {
    {
      "B3/S23",
      "Life",
      "Conway",
      "Conway's Life",
      "Conway Life",
      "Conway's Game of Life",
      "Game of Life",
      "GoL",
      "CGoL"
    },
    {"B36/S23", "HighLife"},
    {"B3678/S34678", "Day & Night", "Day and Night"},
    {"B2/S", "Seeds"},
    {"B3/S012345678", "Life without Death", "LwoD", "Flakes", "Inkspot"},
    {"B36/S125", "2x2"},
    {"B34/S34", "34 Life", "3-4 Life"},
    {"B357/S1358", "Amoeba"},
    {"B4678/S35678", "Anneal"},
    {"B345/S4567", "Assimilation"},
    {"B378/S235678", "Coagulations"},
    {"B3/S45678", "Coral"},
    {"B35678/S5678", "Diamoeba"},
    {"B3/S023", "DotLife"},
    {"B37/S23", "DryLife"},
    {"B3/S238", "EightLife"},
    {"B3/S12", "Flock"},
    {"B1357/S02468", "Fredkin"},
    {"B1/S1", "Gnarl"},
    {"B38/S238", "HoneyLife"},
    {"B2/S0", "Live Free or Die"},
    {"B345/S5", "Long Life"},
    {"B3/S12345", "Maze"},
    {"B3/S1234", "Mazectric"},
    {"B368/S245", "Morley", "Move"},
    {"B38/S23", "Pedestrian Life"},
    {"B357/S238", "Pseudo Life"},
    {"B1357/S1357", "Replicator"},
    {"B234/S", "Serviettes", "Persian Rug"},
    {"B3678/S235678", "Stains"},
    {"B5678/S45678", "Vote", "Majority"},
    {"B45678/S2345", "Walled Cities"},
    {"B0123478/S01234678", "AntiLife"},
    {"B3/S2-i34q", "tlife"},
    {"B2-a/S12", "Just Friends"},
  };

  private RuleNames() {}

  /** Returns the rule string of a name, or null. */
  static @Nullable String notationOf(String name) {
    String wanted = key(name);
    for (String[] row : ROWS) {
      for (int i = 1; i < row.length; i++) {
        if (key(row[i]).equals(wanted)) {
          return row[0];
        }
      }
    }
    return null;
  }

  static Map<String, Rule> all() {
    Map<String, Rule> rules = new LinkedHashMap<>();
    for (String[] row : ROWS) {
      rules.put(row[1], Rule.parse(row[0]));
    }
    return Collections.unmodifiableMap(rules);
  }

  /** Returns the usual name of a canonical rule string, or null. */
  static @Nullable String nameOf(String notation) {
    for (String[] row : ROWS) {
      if (row[0].equals(notation)) {
        return row[1];
      }
    }
    return null;
  }

  private static String key(String name) {
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      if (" -_&'’".indexOf(name.charAt(i)) < 0) {
        key.append(name.charAt(i));
      }
    }
    return key.toString().toLowerCase(Locale.ROOT);
  }
}
