package org.lifescope.rule;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How cells live and die, and the grid on which they do. Rules are immutable, and equal when their
 * canonical strings are.
 */
public final class Rule {
  /** Conway's rule, B3/S23, on the plane with no edge. */
  public static final Rule LIFE = parse("B3/S23");

  private final Transitions transitions;
  private final Grid grid;
  private final String text;

  Rule(Transitions transitions, Grid grid) {
    this.transitions = transitions;
    this.grid = grid;
    this.text = transitions.notation() + grid;
  }

  /**
   * Reads a rule string: B/S in any of its spellings, with a V or H suffix, Hensel's letters, or
   * hexagonal ones; MAP; Wolfram; or one of the {@link #named} rules. A grid such as {@code
   * :T30,20} may follow.
   *
   * @throws IllegalArgumentException with a one-line reason that names the rule; it is an {@link
   *     UnknownNameException} if the text is in no notation and is no known name
   */
  public static Rule parse(String text) {
    return new RuleParser(text).parse();
  }

  /**
   * Returns what to tell someone who gave this rule string, a line each: which rule {@link #parse}
   * takes it for, where other programs take it for another. For most strings there is nothing.
   *
   * @throws IllegalArgumentException as {@link #parse} does
   */
  public static List<String> notices(String text) {
    RuleParser parser = new RuleParser(text);
    parser.parse();
    return parser.notices();
  }

  /** Returns the well-known rules by name, Life first. */
  public static Map<String, Rule> named() {
    return RuleNames.all();
  }

  /** Returns this rule's name in {@link #named}, whatever its grid. */
  public Optional<String> name() {
    return Optional.ofNullable(RuleNames.nameOf(transitions.notation()));
  }

  public Grid grid() {
    return grid;
  }

  /** Returns the same rule on another grid. */
  public Rule withGrid(Grid grid) {
    return new Rule(transitions, grid);
  }

  /**
   * Returns a cell's next state. Under a B0 rule, states are relative to the background, so an
   * empty neighbourhood always stays empty.
   *
   * @param neighbourhood nine cells, in bit {@code 3 * row + column} from the north-west
   * @param oddGeneration whether the step starts from an odd generation
   */
  public int next(int neighbourhood, boolean oddGeneration) {
    BitSet alive = transitions.alive();
    boolean liveBackground = alternates() ? oddGeneration : alive.get(0);
    int background = liveBackground ? Transitions.ALL : 0;
    return alive.get(neighbourhood ^ background) == alive.get(background) ? 0 : 1;
  }

  /** Tells whether {@link #next} depends on the generation's parity: B0 without S8. */
  public boolean alternates() {
    return transitions.alive().get(0) && !transitions.alive().get(Transitions.ALL);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule rule && text.equals(rule.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /**
   * Returns the canonical rule string, which {@link #parse} reads. So does Golly, unless it has the
   * hexagonal letters o, m or p.
   */
  @Override
  public String toString() {
    return text;
  }
}
