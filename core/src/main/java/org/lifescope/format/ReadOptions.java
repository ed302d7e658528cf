package org.lifescope.format;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.Rule;

/** The choices that reading a pattern may need. They are immutable; start from {@link #DEFAULT}. */
public final class ReadOptions {
  /**
   * Takes a zip's only pattern, loads a History or Super file as its live cells, looks in no folder
   * but the file's own for a rule file, and refuses a rule that it does not find.
   */
  public static final ReadOptions DEFAULT = new ReadOptions(null, null, false, RuleSearch.BUILT_IN);

  private final @Nullable String entry;
  private final @Nullable Rule standInRule;
  private final boolean keepsMarkings;
  private final RuleSearch rules;

  private ReadOptions(
      @Nullable String entry, @Nullable Rule standInRule, boolean keepsMarkings, RuleSearch rules) {
    this.entry = entry;
    this.standInRule = standInRule;
    this.keepsMarkings = keepsMarkings;
    this.rules = rules;
  }

  /** Chooses one of the {@link SeveralPatternsException#entries entries} of a zip. */
  public ReadOptions withEntry(String entry) {
    return new ReadOptions(entry, standInRule, keepsMarkings, rules);
  }

  /**
   * Gives the rule to use in place of a name that is {@link UnknownRuleException not known}. A rule
   * that is known is never replaced.
   *
   * <p>The file is read as though it had stated this rule, with a notice. A grid after the name is
   * kept unless this rule has its own, and so is a History or Super suffix. Cells in states that
   * this rule lacks are still refused.
   */
  public ReadOptions withStandInRule(Rule standInRule) {
    return new ReadOptions(entry, standInRule, keepsMarkings, rules);
  }

  /** Chooses whether a History or Super file keeps its rule, and the state of every cell. */
  public ReadOptions withMarkings(boolean keepsMarkings) {
    return new ReadOptions(entry, standInRule, keepsMarkings, rules);
  }

  /** Says where to look for a rule file that is not with the pattern. */
  public ReadOptions withRules(RuleSearch rules) {
    return new ReadOptions(entry, standInRule, keepsMarkings, rules);
  }

  public boolean keepsMarkings() {
    return keepsMarkings;
  }

  public RuleSearch rules() {
    return rules;
  }

  public Optional<String> entry() {
    return Optional.ofNullable(entry);
  }

  public Optional<Rule> standInRule() {
    return Optional.ofNullable(standInRule);
  }
}
