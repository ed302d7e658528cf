package org.lifescope.format.rules;

import java.util.List;

/** Somewhere that may hold rule files. */
public interface RulePlace {
  /** Returns a phrase for messages, such as "in the zip". */
  String description();

  /** Lists the names of its rules, without .rule. */
  List<String> names();

  /**
   * Reads one of its {@link #names}, or throws {@link IllegalArgumentException} with the reason.
   */
  RuleText read(String name);
}
