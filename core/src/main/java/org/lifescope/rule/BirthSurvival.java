package org.lifescope.rule;

import static org.lifescope.rule.Transitions.ALL;
import static org.lifescope.rule.Transitions.CENTRE;
import static org.lifescope.rule.Transitions.E;
import static org.lifescope.rule.Transitions.N;
import static org.lifescope.rule.Transitions.NE;
import static org.lifescope.rule.Transitions.S;
import static org.lifescope.rule.Transitions.SW;
import static org.lifescope.rule.Transitions.W;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** B/S notation, with Hensel's letters or a suffix for the neighbourhood. */
final class BirthSurvival {
  private static final int MOORE = ALL ^ CENTRE;
  private static final String CONDITION_SYMBOLS = "0123456789-aceijknqrtwyz";

  private final int neighbours;

  private BirthSurvival(int neighbours) {
    this.neighbours = neighbours;
  }

  /** Reads a lower-case rule, or returns null if it does not have this notation's shape. */
  static @Nullable Transitions parse(String text) {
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
    if (!isConditions(birth) || !isConditions(survival)) {
      return null;
    }
    int neighbours =
        switch (suffix) {
          case "V" -> N | W | E | S;
          case "H" -> MOORE ^ NE ^ SW;
          default -> MOORE;
        };
    return new BirthSurvival(neighbours).transitions(birth, survival, suffix);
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

  private Transitions transitions(String birthText, String survivalText, String suffix) {
    int[] birth = lettersByCount(birthText);
    int[] survival = lettersByCount(survivalText);
    BitSet alive = new BitSet();
    for (int cells = 0; cells <= ALL; cells++) {
      int live = cells & neighbours;
      int letters = ((cells & CENTRE) == 0 ? birth : survival)[Integer.bitCount(live)];
      alive.set(cells, (letters >> Hensel.letterIndex(live) & 1) != 0);
    }
    return new Transitions("B" + write(birth) + "/S" + write(survival) + suffix, alive);
  }

  /** Returns for each count the set of its chosen letters, as bits. */
  private int[] lettersByCount(String conditions) {
    int[] chosen = new int[9];
    int start = 0;
    while (start < conditions.length()) {
      int end = start + 1;
      while (end < conditions.length() && !Character.isDigit(conditions.charAt(end))) {
        end++;
      }
      int count = conditions.charAt(start) - '0';
      if (count > Integer.bitCount(neighbours)) {
        throw new IllegalArgumentException(
            "a cell has " + Integer.bitCount(neighbours) + " neighbours, not " + count);
      }
      chosen[count] |= letterSet(count, conditions.substring(start + 1, end));
      start = end;
    }
    return chosen;
  }

  private int letterSet(int count, String text) {
    if (text.isEmpty()) {
      return allLetters(count);
    }
    if (neighbours != MOORE) {
      throw new IllegalArgumentException("letters cannot be combined with V or H");
    }
    String letters = withoutPrefix(text, "-");
    if (letters.isEmpty()) {
      throw new IllegalArgumentException("letters must follow the minus after " + count);
    }
    int set = 0;
    for (int i = 0; i < letters.length(); i++) {
      int index = Hensel.letters(count).indexOf(letters.charAt(i));
      if (index < 0) {
        throw new IllegalArgumentException("there is no arrangement " + count + letters.charAt(i));
      }
      set |= 1 << index;
    }
    return text.startsWith("-") ? set ^ allLetters(count) : set;
  }

  private static int allLetters(int count) {
    return (1 << Hensel.letters(count).length()) - 1;
  }

  private static String write(int[] lettersByCount) {
    StringBuilder text = new StringBuilder();
    for (int count = 0; count < lettersByCount.length; count++) {
      int set = lettersByCount[count];
      if (set != 0) {
        text.append(count);
      }
      if (set != 0 && set != allLetters(count)) {
        String listed = write(count, set);
        String excluded = "-" + write(count, set ^ allLetters(count));
        text.append(listed.length() <= excluded.length() ? listed : excluded);
      }
    }
    return text.toString();
  }

  private static String write(int count, int set) {
    StringBuilder letters = new StringBuilder();
    for (int rest = set; rest != 0; rest &= rest - 1) {
      letters.append(Hensel.letters(count).charAt(Integer.numberOfTrailingZeros(rest)));
    }
    return letters.toString();
  }
}
