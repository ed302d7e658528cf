package org.lifescope.rule;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How cells live and die, and the grid on which they do. */
public final class Rule {
  /** Conway's rule, B3/S23, on the plane with no edge. */
  public static final Rule LIFE = new Rule("3", "23");

  private final String birth;
  private final String survival;

  private Rule(String birth, String survival) {
    this.birth = birth;
    this.survival = survival;
  }

  /**
   * Reads a rule string.
   *
   * @throws IllegalArgumentException with a one-line reason that names the rule
   */
  public static Rule parse(String text) {
    Matcher matcher = Pattern.compile("B([1-8]*)/S([0-8]*)").matcher(text);
    if (!matcher.matches()) {
      throw new IllegalArgumentException("unknown rule \"" + text + "\"");
    }
    return new Rule(matcher.group(1), matcher.group(2));
  }

  public Grid grid() {
    return Grid.UNBOUNDED;
  }

  /**
   * Returns a cell's next state. Under a B0 rule, states are relative to the background, so an
   * empty neighbourhood always stays empty.
   *
   * @param neighbourhood nine cells, in bit {@code 3 * row + column} from the north-west
   * @param oddGeneration whether the step starts from an odd generation
   */
  public int next(int neighbourhood, boolean oddGeneration) {
    String counts = (neighbourhood & 16) == 0 ? birth : survival;
    return counts.indexOf('0' + Integer.bitCount(neighbourhood & ~16)) < 0 ? 0 : 1;
  }

  /** Tells whether {@link #next} depends on the generation's parity: B0 without S8. */
  public boolean alternates() {
    return false;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule rule && toString().equals(rule.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** Returns the canonical rule string, which {@link #parse} and Golly both read. */
  @Override
  public String toString() {
    return "B" + birth + "/S" + survival;
  }
}
