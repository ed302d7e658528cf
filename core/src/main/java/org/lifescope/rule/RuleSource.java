package org.lifescope.rule;

import java.util.List;
import java.util.Optional;

/** Where {@link Rule#parse(String, RuleSource)} gets the rule files that names stand for. */
public interface RuleSource {
  /**
   * Returns the rule file of a name, if there is one.
   *
   * @throws IllegalArgumentException with a one-line reason, if it is broken or cannot be read
   */
  Optional<RuleFile> find(String name);

  /** Says where it looks, for a message. Each place is a phrase such as "in the zip". */
  List<String> places();

  /** Names a file that {@link #find} passes over, because it has neither a table nor a tree. */
  default Optional<String> fileWithoutTransitions(String name) {
    return Optional.empty();
  }
}
