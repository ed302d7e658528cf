package org.lifescope.format.rules;

import java.util.List;
import java.util.Objects;

/** The rule files that come with Lifescope. */
public final class BundledRules implements RulePlace {
  @Override
  public String description() {
    return "among Lifescope's own";
  }

  @Override
  public List<String> names() {
    return List.of("Langtons-Ant", "WireWorld");
  }

  @Override
  public RuleText read(String name) {
    String file = name + RuleText.EXTENSION;
    return RuleText.read(
        name, file, () -> Objects.requireNonNull(BundledRules.class.getResourceAsStream(file)));
  }
}
