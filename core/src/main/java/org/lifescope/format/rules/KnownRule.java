package org.lifescope.format.rules;

import java.util.List;
import org.lifescope.rule.RuleFile;

/** A rule that is in use already, and may have no file to be found in. */
public record KnownRule(RuleFile file) implements RulePlace {
  @Override
  public String description() {
    return "in the open pattern";
  }

  @Override
  public List<String> names() {
    return List.of(file.name());
  }

  @Override
  public RuleText read(String name) {
    return new RuleText(name, file.text(), file.toString(), 1);
  }
}
