package org.lifescope.rule;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.automata.Automaton;
import org.lifescope.rule.automata.Legend;
import org.lifescope.rule.automata.Markings;
import org.lifescope.rule.automata.Neighbourhood;

/**
 * How cells live and die, and the grid on which they do. Rules are immutable, and equal when their
 * canonical strings are, and their {@link #file files} if they have them.
 */
public final class Rule {
  /** Conway's rule, B3/S23, on the plane with no edge. */
  public static final Rule LIFE = parse("B3/S23");

  /** Under a rule that fills empty space every cell is worked on, so its grid has this limit. */
  private static final long MOST_FILLED_CELLS = 4096 * 4096;

  private final Definition definition;
  private final Transitions transitions;
  private final Grid grid;
  private final String text;

  // Made when first wanted; threads that race make equal ones.
  private @Nullable Legend legend;

  Rule(Definition definition, Grid grid) {
    this.definition = definition;
    this.transitions = definition.base();
    this.grid = grid;
    this.text = definition.notation() + grid;
  }

  /**
   * Reads a rule string: B/S in any of its spellings, with a V or H suffix, Hensel's letters, or
   * hexagonal ones; MAP; Wolfram; Generations; a two-state rule followed by History, Super or
   * Investigator; JvN29, Nobili32 or Hutton32; or one of the {@link #named} rules. A grid such as
   * {@code :T30,20} may follow.
   *
   * @throws IllegalArgumentException with a one-line reason that names the rule; it is an {@link
   *     UnknownNameException} if the text is in no notation and is no known name
   */
  public static Rule parse(String text) {
    return new RuleParser(text, null).parse();
  }

  /**
   * Reads a rule string as {@link #parse(String)} does, or the name of a rule file. A file wins
   * over a known name other than Life, and never over a notation.
   */
  public static Rule parse(String text, RuleSource files) {
    return new RuleParser(text, files).parse();
  }

  /**
   * Returns the rule of a file, on the plane with no edge.
   *
   * @throws IllegalArgumentException if the file's name always means a built-in rule, as "Life"
   *     does, so that a pattern that was saved under it would open under another
   */
  public static Rule of(RuleFile file) {
    if (new RuleParser(file.name(), null).isReserved()) {
      throw new IllegalArgumentException(
          file.name() + " is a built-in rule, so give this one another name");
    }
    return new Rule(Definition.of(file), Grid.UNBOUNDED);
  }

  /**
   * Returns what to tell someone who gave this rule string, a line each: which rule {@link #parse}
   * takes it for, where other programs take it for another. For most strings there is nothing.
   *
   * @throws IllegalArgumentException as {@link #parse} does
   */
  public static List<String> notices(String text) {
    RuleParser parser = new RuleParser(text, null);
    parser.parse();
    return parser.notices();
  }

  /** Returns the well-known two-state rules by name, Life first. */
  public static Map<String, Rule> named() {
    return RuleNames.all(true);
  }

  /** Returns the well-known Generations rules by name. */
  public static Map<String, Rule> namedGenerations() {
    return RuleNames.all(false);
  }

  /** Returns this rule's name in {@link #named} or {@link #namedGenerations}, whatever its grid. */
  public Optional<String> name() {
    return Optional.ofNullable(RuleNames.nameOf(definition.notation()));
  }

  public Family family() {
    return definition.family();
  }

  /** Counts the states, 0 among them. There are from 2 to 256. */
  public int states() {
    return definition.states();
  }

  /** Returns the usual colour of a state, as 0xRRGGBB. */
  public int colourOf(int state) {
    return legend().colours().get(state);
  }

  /** Returns the name of a state, or an empty string. */
  public String nameOf(int state) {
    return legend().names().get(state);
  }

  public Optional<RuleFile> file() {
    return Optional.ofNullable(definition.file());
  }

  /** Returns the two-state rule that this one is or is built on, on the same grid. */
  public Optional<Rule> base() {
    return definition.hasBase()
        ? Optional.of(new Rule(Definition.of(transitions), grid))
        : Optional.empty();
  }

  /**
   * Returns the two-state, History, Super or Investigator rule that has the same {@link #base}.
   *
   * @throws IllegalArgumentException with a one-line reason, if there is none
   */
  public Rule inFamily(Family family) {
    if (!definition.hasBase()) {
      throw new IllegalArgumentException(
          definition.notation() + " is not built on a two-state rule");
    }
    return switch (family) {
      case TWO_STATE -> new Rule(Definition.of(transitions), grid);
      case HISTORY, SUPER, INVESTIGATOR -> new Rule(Definition.suffixed(transitions, family), grid);
      default ->
          throw new IllegalArgumentException("a base alone does not make a rule of " + family);
    };
  }

  /**
   * Returns the state of this rule that stands for a state of another. Between families that have a
   * base, live cells stay alive, and markings stay where this rule has them. Otherwise a state is
   * kept if this rule has it, and becomes the highest if not.
   */
  public int stateFrom(Rule other, int state) {
    Family from = other.family();
    if (from == Family.TWO_STATE || !definition.hasBase() || !other.definition.hasBase()) {
      return Math.min(state, states() - 1);
    }
    if (from.hasMarkings()) {
      return family() == Family.SUPER
          ? state
          : family() == Family.HISTORY ? Markings.inHistory(state) : state % 2;
    }
    return state < (from == family() ? states() : 2) ? state : 0;
  }

  public Grid grid() {
    return grid;
  }

  /** Returns the same rule on another grid. */
  public Rule withGrid(Grid grid) {
    return new Rule(definition, grid);
  }

  /**
   * Returns a cell's next state under a two-state rule, or under the {@link #base} of another.
   * Under a B0 rule, states are relative to the background, so an empty neighbourhood always stays
   * empty.
   *
   * @param neighbourhood nine cells, in bit {@code 3 * row + column} from the north-west
   * @param oddGeneration whether the step starts from an odd generation
   */
  public int next(int neighbourhood, boolean oddGeneration) {
    return transitions.isAliveNext(neighbourhood, oddGeneration) ? 1 : 0;
  }

  /**
   * Returns a cell's next state under a rule of any family.
   *
   * @param cells the states of nine cells, row by row from the north-west, all states of this rule
   */
  public int nextState(int[] cells, boolean oddGeneration) {
    Automaton automaton = definition.automaton();
    if (automaton != null) {
      return automaton.next(cells);
    }
    int neighbourhood = 0;
    for (int cell = 0; cell < Neighbourhood.CELLS; cell++) {
      neighbourhood |= cells[cell] << cell;
    }
    return next(neighbourhood, oddGeneration);
  }

  /** Returns the neighbours that can matter to a cell, in the bits that {@link #next} takes. */
  public int neighbours() {
    return transitions.neighbours();
  }

  /** Tells whether {@link #next} depends on the generation's parity: B0 without S8. */
  public boolean alternates() {
    return transitions.alternates();
  }

  /** Tells whether this is a rule file under which a cell is born with no live cell beside it. */
  public boolean fillsEmptySpace() {
    return definition.fillsEmptySpace();
  }

  /**
   * Refuses a rule that fills empty space, unless its grid is finite and small enough.
   *
   * @throws IllegalArgumentException with a one-line reason
   */
  public void checkRunnable() {
    if (fillsEmptySpace()
        && (!grid.isFinite() || grid.width() * grid.height() > MOST_FILLED_CELLS)) {
      throw new IllegalArgumentException(
          "it gives birth in empty space, so it needs a finite grid, of up to 4096x4096 cells");
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule rule
        && text.equals(rule.text)
        && Objects.equals(definition.file(), rule.definition.file());
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /**
   * Returns the canonical rule string, which {@link #parse} reads, given its file if it has one. So
   * does Golly, unless it has the hexagonal letters o, m or p.
   */
  @Override
  public String toString() {
    return text;
  }

  private Legend legend() {
    Legend known = legend;
    if (known == null) {
      known = definition.legend();
      legend = known;
    }
    return known;
  }
}
