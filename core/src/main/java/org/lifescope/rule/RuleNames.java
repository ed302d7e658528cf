package org.lifescope.rule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The common names of rules. Case and spacing do not count, and every other difference does:
 * "Conway--" is not "Conway".
 */
final class RuleNames {
  private static final int MOST_SUGGESTIONS = 3;

  /** Each row is a canonical rule string, its usual name, and its other names. */
  private static final String[][] ROWS = {
    // The classics, which a list of rules shows first.
    {
      "B3/S23",
      "Life",
      "Conway",
      "Conway's Life",
      "Conway Life",
      "Conway's Game of Life",
      "Game of Life",
      "GoL",
      "CGoL",
      "Conways Life",
      "Conways Game of Life"
    },
    {"B36/S23", "HighLife"},
    {"B3678/S34678", "Day & Night", "Day and Night", "DayNight"},
    {"B2/S", "Seeds"},
    {"B3/S012345678", "Life without Death", "LwoD", "Flakes", "Inkspot"},
    {"B36/S125", "2x2"},
    {"B34/S34", "34 Life", "3-4 Life"},
    {"B357/S1358", "Amoeba"},
    {"B4678/S35678", "Anneal", "Vote 4/5"},
    {"B345/S4567", "Assimilation"},
    {"B378/S235678", "Coagulations"},
    {"B3/S45678", "Coral"},
    {"B35678/S5678", "Diamoeba"},
    {"B3/S023", "DotLife"},
    {"B37/S23", "DryLife"},
    {"B3/S238", "EightLife", "Pulsar Life"},
    {"B3/S12", "Flock"},
    {"B1357/S02468", "Fredkin", "Replicator 2"},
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
    // Other totalistic rules.
    {"B3678/S1258", "2x2 2"},
    {"B34/S456", "Bacteria"},
    {"B345/S2", "Blinkers"},
    {"B3567/S15678", "Bugs"},
    {"B3678/S135678", "Castles"},
    {"B35678/S34567", "Cheerios"},
    {"B3/S124", "Corrosion of Conformity"},
    {"B34/S35", "Dance"},
    {"B367/S23", "DrighLife"},
    {"B37/S12", "DryFlock"},
    {"B3/S128", "EightFlock"},
    {"B45/S12345", "Electrified Maze"},
    {"B1358/S0247", "Feux"},
    {"B1/S014567", "Fuzz"},
    {"B3457/S4568", "Gems"},
    {"B34578/S456", "Gems Minor"},
    {"B3578/S24678", "Geology"},
    {"B35/S23", "Grounded Life"},
    {"B1/S012345678", "H-Trees", "Christmas Life"},
    {"B36/S12", "HighFlock"},
    {"B35678/S4678", "Holstein"},
    {"B38/S128", "HoneyFlock"},
    {"B25678/S5678", "Iceballs"},
    {"B028/S0124", "Invertamaze"},
    {"B36/S128", "IronFlock"},
    {"B36/S238", "IronLife"},
    {"B368/S236", "Life SkyHigh"},
    {"B36/S245", "Logarithmic replicator rule"},
    {"B368/S238", "LowDeath"},
    {"B3/S13", "LowLife"},
    {"B37/S12345", "Maze with Mice"},
    {"B37/S1234", "Mazectric with Mice"},
    {"B08/S4", "Neon Blobs"},
    {"B38/S12", "Pedestrian Flock"},
    {"B378/S012345678", "Plow World"},
    {"B56/S14568", "Rings 'n' Slugs"},
    {"B367/S125678", "Slow Blob"},
    {"B1/S134567", "Snakeskin"},
    {"B3/S1237", "SnowLife"},
    {"B3/S0248", "Star Trek"},
    {"B36/S235", "Virus"},
    // Isotropic non-totalistic rules.
    {"B34r/S23-q4et", "15Life"},
    {"B3/S234iw", "aLife"},
    {"B3-jkn4a/S1e2-a3ijnry4n", "Arrow"},
    {"B2ce3aiy/S12aei3r", "Best Friends"},
    {"B2i34e6i7c/S2-i36n", "Butterfly"},
    {"B3/S234c", "Conway++"},
    {"B3/S2-ei3", "Conway--"},
    {"B3-n/S23", "DLife"},
    {"B2cen3ek4ejkwz5-ein6an7e8/S12an3-eijq4enrty5e6k", "Dominoplex"},
    {"B2n3-ekqy4c5e/S2-cn3-eky4aij5e", "Eatsplosion"},
    {"B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8", "Einstein"},
    {"B3-n4nt5qr6i/S23", "FattyLife"},
    {"B34ek5ak/S2-c34z", "GlideLife"},
    {"B3/S237c", "glife"},
    {"B3-jknr4ity5ijk6i8/S23-a4city6c7c", "Glimmering Garden"},
    {"B2in3/S123a", "Goat Flock", "Goats"},
    {"B3e4ejr5cinqy6-ei78/S2ei3aejkr4-cny5-e678", "Ising"},
    {"B34n/S23", "klife"},
    {"B2-an3/S2ac", "KineticLife"},
    {"B3-k/S2-i3-k4cen", "LambdaLife"},
    {"B2n3/S23-q", "LeapLife"},
    {"B2n3-q/S23", "LoafLife"},
    {"B34kz5e7c/S23-a4ityz5k", "Mooselife"},
    {"B2i3acijk6i/S23-a4", "Movostill"},
    {"B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n", "Omosso"},
    {"B34e5y6cn8/S234c5e", "Pentadecathlife"},
    {"B37e/S23", "PiLife"},
    {"B36i/S2-i35i", "PondLife"},
    {"B3-q/S23", "qlife"},
    {"B2i34c/S2-i3", "Salad"},
    {"B2-a/S014", "sansdomino"},
    {"B34aeiz/S2-ak34ant6cek", "SharkLife"},
    {"B367/S2-i34q", "SilverLife"},
    {"B2e3ai4arw5678/S3-an4ar5i678", "SlugWorld"},
    {"B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", "Snowflakes"},
    {"B36i/S234j", "SparkLife"},
    {"B37/S2-i34q", "tDryLife"},
    {"B3/S2-i34q8", "tEightLife"},
    {"B3/S12-i4q", "tflock"},
    {"B36/S2-i34q", "tHighLife"},
    {"B38/S2-i34q", "tPedestrianLife"},
    {"B2-a3c/S12-i", "Turro"},
    {"B2in34-a/S1e2ekn34ent", "Twinkles"},
    {"B2c3-cekq4ikt5i8/S2-in3-acky4aijry5eiky6i", "Wild Seas"},
    {"B34w/S23", "wlife"},
    // Hexagonal and von Neumann rules.
    {"B2/S34H", "Hexagonal Life"},
    {"B3/S23H", "LifeH"},
    {"B2/S2-mH", "22da"},
    {"B2o/S2m34H", "Hexrule b2o"},
    {"B3/S23V", "LifeV"},
    {"B13/S13V", "Parity"},
    // Generations rules.
    {"/2/3", "Brian's Brain", "Brians Brain"},
    {"345/2/4", "Star Wars"},
    {"2367/3457/5", "Banners"},
    {"234/34678/24", "Bloomerang"},
    {"124567/378/4", "Caterpillars"},
    {"23/2/8", "Cooties"},
    {"2/13/21", "Fireworks"},
    {"12/34/3", "Frogs"},
    {"12345/45678/8", "Lava"},
    {"012345/458/3", "Lines"},
    {"3456/2/6", "Sticks"},
    {"345/26/5", "Transers"},
    {"1456/2356/16", "Xtasy"},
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

  /** Returns what other programs mean by a known name, or null if they all agree with us. */
  static @Nullable String otherMeanings(String name) {
    return switch (key(name)) {
      case "majority" -> "LifeViewer means B45678/S5678 by it, and Golly a Larger than Life rule";
      case "bugs" -> "Golly's help gives that name to a Larger than Life rule";
      case "gnarl" -> "Golly's help gives that name to B1/S0V";
      default -> null;
    };
  }

  /** Returns the two-state rules, or the others. */
  static Map<String, Rule> all(boolean twoState) {
    Map<String, Rule> rules = new LinkedHashMap<>();
    for (String[] row : ROWS) {
      if (row[0].startsWith("B") == twoState) {
        rules.put(row[1], Rule.parse(row[0]));
      }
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

  /**
   * Returns the names of up to three rules that an unknown name may have meant, the nearest first.
   * A name is near if a third of its letters or fewer differ, or if one name starts the other.
   */
  static List<String> nearest(String unknown) {
    record NearName(String name, String notation, int distance) {}
    String wanted = key(unknown);
    List<NearName> candidates = new ArrayList<>();
    for (String[] row : ROWS) {
      for (int i = 1; i < row.length; i++) {
        String known = key(row[i]);
        if (wanted.startsWith(known) || (wanted.length() >= 3 && known.startsWith(wanted))) {
          candidates.add(new NearName(row[i], row[0], Math.abs(wanted.length() - known.length())));
        } else if (wanted.length() <= 2 * known.length()) {
          int distance = editDistance(wanted, known);
          if (3 * distance <= Math.max(wanted.length(), known.length())) {
            candidates.add(new NearName(row[i], row[0], distance));
          }
        }
      }
    }
    candidates.sort(Comparator.comparingInt(NearName::distance));
    Map<String, String> namesByNotation = new LinkedHashMap<>();
    candidates.forEach(near -> namesByNotation.putIfAbsent(near.notation(), near.name()));
    return namesByNotation.values().stream().limit(MOST_SUGGESTIONS).toList();
  }

  /** Counts the letters to add, drop, change or swap with a neighbour, to make one the other. */
  private static int editDistance(String from, String to) {
    int[][] edits = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int changed = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(changed, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[from.length()][to.length()];
  }

  /** An underscore is how a blank is spelt where a name must be one word. */
  private static String key(String name) {
    return name.replace(" ", "")
        .replace("\t", "")
        .replace("_", "")
        .replace('’', '\'')
        .toLowerCase(Locale.ROOT);
  }
}
