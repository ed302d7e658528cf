package org.lifescope.format;

import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.Symmetry;
import org.lifescope.text.Printable;

/** The names that Catagolue gives to still lifes, oscillators and spaceships, such as xq4_153. */
public final class Apgcode {
  private static final int STRIP_ROWS = 5;
  private static final int RADIX = 36;
  private static final int SHORTEST_Y_GAP = 4;
  private static final int LONGEST_Y_GAP = SHORTEST_Y_GAP + RADIX - 1;
  private static final int MAX_SIDE = 10_000;

  private Apgcode() {}

  /**
   * Returns an object's code: the shortest, and then the first in ASCII order, over all its phases
   * and orientations.
   *
   * @param prefix such as {@code xs4}, {@code xp2} or {@code xq4}
   * @throws LimitException if a phase is more than 10,000 cells across
   */
  public static String encode(String prefix, Collection<Pattern> phases) {
    return encode(prefix, phases, List.of(Symmetry.values()));
  }

  /** Returns the code over just these orientations, for a rule that has no other symmetries. */
  public static String encode(
      String prefix, Collection<Pattern> phases, Collection<Symmetry> symmetries) {
    String best = "";
    for (Pattern phase : phases) {
      for (Symmetry symmetry : symmetries) {
        String strips = strips(phase.transform(symmetry));
        int order = best.isEmpty() ? -1 : Integer.compare(strips.length(), best.length());
        if (order < 0 || (order == 0 && strips.compareTo(best) < 0)) {
          best = strips;
        }
      }
    }
    return prefix + "_" + (best.isEmpty() ? "0" : best);
  }

  /**
   * Returns the cells of a code, with the top-left corner of its first strip at (0, 0).
   *
   * @throws IllegalArgumentException with a one-line reason, if it is not a code that holds cells
   */
  public static Pattern decode(String code) {
    if (!code.matches("x[spq]\\d{1,18}_[0-9a-z]+")) {
      throw invalid(code, "only xs, xp and xq codes hold cells");
    }
    int underscore = code.indexOf('_');
    PatternBuilder builder = Pattern.builder();
    long x = 0;
    long top = 0;
    int at = underscore + 1;
    while (at < code.length()) {
      char symbol = code.charAt(at++);
      if (symbol == 'z') {
        x = 0;
        top += STRIP_ROWS;
      } else if (symbol == 'y') {
        if (at == code.length()) {
          throw invalid(code, "it is cut short");
        }
        x += SHORTEST_Y_GAP + Character.digit(code.charAt(at++), RADIX);
      } else if (symbol == 'w' || symbol == 'x') {
        x += symbol == 'w' ? 2 : 3;
      } else {
        for (int rows = Character.digit(symbol, RADIX); rows != 0; rows &= rows - 1) {
          builder.add(x, top + Integer.numberOfTrailingZeros(rows));
        }
        x++;
      }
    }
    Pattern pattern = builder.build();
    BigInteger stated = new BigInteger(code.substring(2, underscore));
    if (code.startsWith("xs") && !pattern.population().equals(stated)) {
      throw invalid(code, "it holds " + pattern.population() + " cells, not " + stated);
    }
    return pattern;
  }

  private static IllegalArgumentException invalid(String code, String reason) {
    return new IllegalArgumentException(
        "cannot read the apgcode " + Printable.blanked(Strings.quote(code)) + ": " + reason);
  }

  /**
   * Cuts a pattern into strips of five rows, with z between them. Each column of a strip is one
   * digit in base 32, and w, x and y shorten a gap of empty columns.
   */
  private static String strips(Pattern pattern) {
    Box box = pattern.bounds();
    if (box.width().max(box.height()).compareTo(BigInteger.valueOf(MAX_SIDE)) > 0) {
      throw new LimitException("an apgcode is limited to objects 10,000 cells across");
    }
    Map<Integer, Integer> columnsByPlace = new TreeMap<>();
    pattern.forEachCell(
        (x, y, state) -> {
          int row = y.subtract(box.top()).intValue();
          int place = row / STRIP_ROWS * MAX_SIDE + x.subtract(box.left()).intValue();
          columnsByPlace.merge(place, 1 << (row % STRIP_ROWS), Integer::sum);
        });
    StringBuilder text = new StringBuilder();
    int strip = 0;
    int next = 0;
    for (Map.Entry<Integer, Integer> column : columnsByPlace.entrySet()) {
      for (; strip < column.getKey() / MAX_SIDE; strip++) {
        text.append('z');
        next = (strip + 1) * MAX_SIDE;
      }
      appendGap(text, column.getKey() - next);
      text.append(Character.forDigit(column.getValue(), RADIX));
      next = column.getKey() + 1;
    }
    return text.toString();
  }

  private static void appendGap(StringBuilder text, int columns) {
    int rest = columns;
    while (rest >= SHORTEST_Y_GAP) {
      int gap = Math.min(rest, LONGEST_Y_GAP);
      text.append('y').append(Character.forDigit(gap - SHORTEST_Y_GAP, RADIX));
      rest -= gap;
    }
    if (rest > 0) {
      text.append("0wx".charAt(rest - 1));
    }
  }
}
