package org.lifescope.format;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.Rule;

/** The choices that reading a pattern may need. They are immutable; start from {@link #DEFAULT}. */
public final class ReadOptions {
  /** Takes a zip's only pattern, and refuses a rule whose name is not known. */
  public static final ReadOptions DEFAULT = new ReadOptions(null, null);

  private final @Nullable String entry;
  private final @Nullable Rule standInRule;

  private ReadOptions(@Nullable String entry, @Nullable Rule standInRule) {
    this.entry = entry;
    this.standInRule = standInRule;
  }

  /** Chooses one of the {@link SeveralPatternsException#entries entries} of a zip. */
  public ReadOptions withEntry(String entry) {
    return new ReadOptions(entry, standInRule);
  }

  /**
   * Gives the rule to use in place of a name that is {@link UnknownRuleException not known}. A rule
   * that is known is never replaced.
   *
   * <p>The file is read as though it had stated this rule, with a notice. A grid after the name is
   * kept unless this rule has its own, and so is a History or Super suffix. Cells in more than two
   * states are still refused.
   */
  public ReadOptions withStandInRule(Rule standInRule) {
    return new ReadOptions(entry, standInRule);
  }

  public Optional<String> entry() {
    return Optional.ofNullable(entry);
  }

  public Optional<Rule> standInRule() {
    return Optional.ofNullable(standInRule);
  }
}
