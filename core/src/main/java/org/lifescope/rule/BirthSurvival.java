package org.lifescope.rule;

import static org.lifescope.rule.automata.Neighbourhood.ALL;
import static org.lifescope.rule.automata.Neighbourhood.CENTRE;
import static org.lifescope.rule.automata.Neighbourhood.HEXAGONAL;
import static org.lifescope.rule.automata.Neighbourhood.MOORE;
import static org.lifescope.rule.automata.Neighbourhood.VON_NEUMANN;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule in B/S notation, with or without letters and a suffix for the neighbourhood.
 *
 * <p>Each half is a list of <em>conditions</em>. A condition is a count of live neighbours, and may
 * have letters that choose some arrangements of that many: B2a is born only in arrangement a. A set
 * of letters is held as bits, by their place in the count's list of letters. A count that has no
 * letters has the single placeholder "?", so that its set is 1 or 0. A half therefore comes down to
 * one such set for each count, from which both the table and the canonical string are made.
 */
final class BirthSurvival {
  private static final String CONDITION_SYMBOLS = "0123456789-aceijknqrtwyzomp";

  private final String suffix;
  private final int neighbours;
  private final List<Condition> birth;
  private final List<Condition> survival;

  /**
   * A count of neighbours and what follows it, such as 2, 2ac or 2-a.
   *
   * @param listed the set of letters that are written
   */
  private record Condition(int count, boolean minus, int listed) {}

  private BirthSurvival(String birthText, String survivalText, String suffix) {
    this.suffix = suffix;
    this.neighbours =
        switch (suffix) {
          case "V" -> VON_NEUMANN;
          case "H" -> HEXAGONAL;
          default -> MOORE;
        };
    this.birth = conditions(birthText);
    this.survival = conditions(survivalText);
  }

  /** Reads a lower-case rule, or returns null if it does not have this notation's shape. */
  static @Nullable BirthSurvival parse(String text) {
    String suffix = text.endsWith("v") ? "V" : text.endsWith("h") ? "H" : "";
    String body = text.substring(0, text.length() - suffix.length()).replace('_', '/');
    int slash = body.indexOf('/');
    int split = slash >= 0 ? slash : Math.max(body.indexOf('b'), body.indexOf('s'));
    if (split < 0) {
      return null;
    }
    String first = body.substring(0, split);
    String second = body.substring(slash >= 0 ? split + 1 : split);
    boolean birthFirst = first.startsWith("b") || second.startsWith("s");
    String birth = withoutPrefix(birthFirst ? first : second, "b");
    String survival = withoutPrefix(birthFirst ? second : first, "s");
    return isConditions(birth) && isConditions(survival)
        ? new BirthSurvival(birth, survival, suffix)
        : null;
  }

  Transitions transitions() {
    int[] born = chosenLetters(birth);
    int[] survives = chosenLetters(survival);
    BitSet alive = new BitSet();
    for (int cells = 0; cells <= ALL; cells++) {
      int live = cells & neighbours;
      int letters = ((cells & CENTRE) == 0 ? born : survives)[Integer.bitCount(live)];
      alive.set(cells, (letters >> letterIndex(live) & 1) != 0);
    }
    return new Transitions(notation(born, survives), alive, neighbours);
  }

  /** Returns the canonical string of the rule that Golly runs, or our own if Golly runs none. */
  String notationInGolly() {
    return neighbours == MOORE
        ? notation(chosenLettersInGolly(birth), chosenLettersInGolly(survival))
        : notation(chosenLetters(birth), chosenLetters(survival));
  }

  /** Returns the string that Golly shows and saves, which is not always the rule that it runs. */
  String notationSavedByGolly() {
    return neighbours == MOORE
        ? notation(lettersSavedByGolly(birth), lettersSavedByGolly(survival))
        : notationInGolly();
  }

  private static String withoutPrefix(String text, String prefix) {
    return text.startsWith(prefix) ? text.substring(prefix.length()) : text;
  }

  private static boolean isConditions(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (CONDITION_SYMBOLS.indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return text.isEmpty() || Character.isDigit(text.charAt(0));
  }

  private List<Condition> conditions(String text) {
    List<Condition> conditions = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = start + 1;
      while (end < text.length() && !Character.isDigit(text.charAt(end))) {
        end++;
      }
      conditions.add(condition(text.charAt(start) - '0', text.substring(start + 1, end)));
      start = end;
    }
    if (neighbours == HEXAGONAL) {
      checkSignsAgree(conditions);
    }
    return conditions;
  }

  private Condition condition(int count, String text) {
    if (count > Integer.bitCount(neighbours)) {
      throw new IllegalArgumentException(
          "a cell has " + Integer.bitCount(neighbours) + " neighbours, not " + count);
    }
    if (text.equals("-")) {
      throw new IllegalArgumentException("letters must follow the minus after " + count);
    }
    int listed = 0;
    for (char letter : withoutPrefix(text, "-").toCharArray()) {
      int index = letters(count).indexOf(letter);
      if (index < 0) {
        throw new IllegalArgumentException(whyNoArrangement(count, letter));
      }
      if (neighbours == HEXAGONAL && (listed >> index & 1) != 0) {
        throw new IllegalArgumentException("the letter " + letter + " is repeated after " + count);
      }
      listed |= 1 << index;
    }
    return new Condition(count, text.startsWith("-"), listed);
  }

  private String whyNoArrangement(int count, char letter) {
    boolean hexagonalLetter = "omp".indexOf(letter) >= 0;
    if (hexagonalLetter && neighbours != HEXAGONAL) {
      return "the letters o, m and p are hexagonal, and need an H at the end";
    }
    return !hexagonalLetter && neighbours != MOORE
        ? "Hensel's letters cannot be combined with V or H"
        : "there is no arrangement " + count + letter;
  }

  /** The hexagonal notation gives no meaning to a count's letters with and without a minus. */
  private static void checkSignsAgree(List<Condition> conditions) {
    int withMinus = 0;
    int withoutMinus = 0;
    for (Condition condition : conditions) {
      int count = condition.listed() == 0 ? 0 : 1 << condition.count();
      withMinus |= condition.minus() ? count : 0;
      withoutMinus |= condition.minus() ? 0 : count;
      if ((withMinus & withoutMinus) != 0) {
        throw new IllegalArgumentException(
            condition.count() + " has letters both with and without a minus");
      }
    }
  }

  /** Returns for each count the letters that any of its conditions chooses, as bits. */
  private int[] chosenLetters(List<Condition> conditions) {
    int[] chosen = new int[9];
    for (Condition condition : conditions) {
      chosen[condition.count()] |= chosenLetters(condition);
    }
    return chosen;
  }

  private int chosenLetters(Condition condition) {
    return condition.minus() || condition.listed() == 0
        ? allLetters(condition.count()) ^ condition.listed()
        : condition.listed();
  }

  /**
   * Where a count is written twice, Golly lets its first condition choose, and later ones only add
   * or take away the letters that they list. So 2a2 is 2a, and 2-a2-c is 2-ac.
   */
  private int[] chosenLettersInGolly(List<Condition> conditions) {
    int[] chosen = new int[9];
    boolean[] seen = new boolean[9];
    for (Condition condition : conditions) {
      int count = condition.count();
      if (!seen[count]) {
        chosen[count] = chosenLetters(condition);
      } else if (condition.minus()) {
        chosen[count] &= ~condition.listed();
      } else {
        chosen[count] |= condition.listed();
      }
      seen[count] = true;
    }
    return chosen;
  }

  /** Golly writes all of a count's letters as one list, with a minus if any condition had one. */
  private int[] lettersSavedByGolly(List<Condition> conditions) {
    int[] chosen = new int[9];
    int[] listed = new int[9];
    boolean[] minus = new boolean[9];
    for (Condition condition : conditions) {
      int count = condition.count();
      listed[count] |= condition.listed();
      minus[count] |= condition.minus();
      chosen[count] = chosenLetters(new Condition(count, minus[count], listed[count]));
    }
    return chosen;
  }

  private String letters(int count) {
    return switch (neighbours) {
      case MOORE -> HenselLetters.letters(count);
      case HEXAGONAL -> HexagonalLetters.letters(count);
      default -> "?";
    };
  }

  private int letterIndex(int live) {
    return switch (neighbours) {
      case MOORE -> HenselLetters.letterIndex(live);
      case HEXAGONAL -> HexagonalLetters.letterIndex(live);
      default -> 0;
    };
  }

  private int allLetters(int count) {
    return (1 << letters(count).length()) - 1;
  }

  private String notation(int[] born, int[] survives) {
    return "B" + write(born) + "/S" + write(survives) + suffix;
  }

  private String write(int[] lettersByCount) {
    StringBuilder text = new StringBuilder();
    for (int count = 0; count < lettersByCount.length; count++) {
      int set = lettersByCount[count];
      if (set != 0) {
        text.append(count);
      }
      if (set != 0 && set != allLetters(count)) {
        String listed = write(count, set);
        String excluded = "-" + write(count, set ^ allLetters(count));
        // At equal lengths Hensel's notation lists the letters, and the hexagonal one has a minus.
        boolean tie = listed.length() == excluded.length();
        boolean lists = tie ? neighbours == MOORE : listed.length() < excluded.length();
        text.append(lists ? listed : excluded);
      }
    }
    return text.toString();
  }

  private String write(int count, int set) {
    StringBuilder letters = new StringBuilder();
    for (int rest = set; rest != 0; rest &= rest - 1) {
      letters.append(letters(count).charAt(Integer.numberOfTrailingZeros(rest)));
    }
    return letters.toString();
  }
}
