package org.lifescope.format.common;

import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.ReadOptions;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Family;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.rule.RuleSource;
import org.lifescope.rule.UnknownNameException;
import org.lifescope.rule.automata.Markings;

/**
 * Settles the rule of a file, and the states of its cells. Both wait until all has been read, since
 * the rule's own text may follow the pattern.
 */
public final class StatedRule {
  /**
   * The rule's name is not known, and nothing else is wrong, so a two-state rule could stand in.
   */
  public static final class NeedsStandIn extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NeedsStandIn(String refusal) {
      super(refusal);
    }
  }

  private final Metadata metadata;
  private final FileRule stated;
  private final RuleSource files;
  private final ReadOptions options;

  /** Whether the name itself gave the rule, and no stand-in did. */
  private boolean isKnown = true;

  /** History or Super, if the file's states are theirs. */
  private @Nullable Family markings;

  public StatedRule(Metadata metadata, RuleSource files, ReadOptions options) {
    this.metadata = metadata;
    this.stated = metadata.rule();
    this.files = files;
    this.options = options;
    markings = stated.markings();
  }

  /** Returns the cells as they were read under their rule, or throws {@link ContentException}. */
  public Universe universeOf(Pattern asRead, PatternReader reader) {
    Rule rule = findRule();
    int states = statesOf(rule);
    Pattern cells =
        asRead.highestState() < states
            ? asRead
            : asRead.mapStates(state -> checked(state, rule, reader));
    Universe universe = new Universe(cells, rule, metadata.generation());
    return markings == null ? universe : withOrWithoutMarkings(universe, markings);
  }

  /** Returns the rule, or its base if it has markings. */
  private Rule findRule() {
    Rule given = options.standInRule().orElse(Rule.LIFE);
    if (!metadata.hasRule()
        && metadata.highestState() > 1
        && metadata.highestState() < given.states()) {
      metadata.note("no rule is stated, so the cells are read as states of " + given);
      return given;
    }
    if (stated.isKnown() && (markings != null || stated.name().contains("/"))) {
      stated.notices().forEach(metadata::note);
      return stated.rule();
    }
    try {
      Rule rule = Rule.parse(stated.text(), files);
      if (rule.file().isEmpty()) {
        stated.notices().forEach(metadata::note);
      }
      markings = null;
      return rule;
    } catch (UnknownNameException e) {
      return standIn(FileRule.refusal(stated.name(), e));
    } catch (IllegalArgumentException e) {
      throw new ContentException(FileRule.refusal(stated.name(), e), metadata.ruleLine());
    }
  }

  private Rule standIn(String refusal) {
    isKnown = false;
    Rule given = options.standInRule().orElse(Rule.LIFE);
    markings = given.family() == Family.TWO_STATE ? markings : null;
    if (metadata.highestState() >= statesOf(given)) {
      String which = options.standInRule().isEmpty() ? "no two-state rule can" : given + " cannot";
      throw new ContentException(
          refusal
              + "; "
              + which
              + " stand in for it, since a cell is in state "
              + metadata.highestState(),
          metadata.ruleLine());
    }
    if (options.standInRule().isEmpty()) {
      throw new NeedsStandIn(refusal);
    }
    String name = Objects.requireNonNull(stated.unknown()).name();
    metadata.note(
        given.withGrid(Grid.UNBOUNDED)
            + " stands in for the unknown rule "
            + Strings.quoteRule(name));
    return given.grid().isBounded() ? given : given.withGrid(stated.rule().grid());
  }

  private int statesOf(Rule rule) {
    return markings == null ? rule.states() : Rule.LIFE.inFamily(markings).states();
  }

  private int checked(int state, Rule rule, PatternReader reader) {
    long line = metadata.firstLineOf(state);
    if (state < statesOf(rule) || line == 0) {
      return state;
    }
    OptionalInt instead =
        isKnown && rule.family() == Family.TWO_STATE
            ? reader.stateInsteadOf(state, statesOf(rule))
            : OptionalInt.empty();
    return instead.orElseThrow(
        () -> new ContentException("the rule " + stated.name() + " has no state " + state, line));
  }

  /** Keeps the markings if that is wanted and the base allows it, and otherwise the live cells. */
  private Universe withOrWithoutMarkings(Universe marked, Family family) {
    if (options.keepsMarkings()) {
      try {
        return marked.withRule(marked.rule().inFamily(family));
      } catch (IllegalArgumentException e) {
        metadata.note(String.valueOf(e.getMessage()));
      }
    }
    metadata.noteLoss(
        stated.name()
            + " was loaded as "
            + marked.rule()
            + ": its live cells are kept, and any markings dropped");
    if (metadata.firstLineOf(Markings.BOUNDARY) > 0) {
      metadata.noteLoss(
          "warning: cells in state 6, which kill their neighbours, were dropped,"
              + " so the pattern may evolve differently from the original");
    }
    return marked.withPattern(marked.pattern().mapStates(state -> state % 2));
  }
}
