package org.lifescope.format.rules;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.RuleFile;
import org.lifescope.rule.RuleSource;

/**
 * Looks for a rule in some places, in their order. A name in another case is taken only where no
 * place has it exactly. A file with no table or tree is passed over.
 */
public record RuleFinder(List<RulePlace> order) implements RuleSource {

  @Override
  public Optional<RuleFile> find(String name) {
    String stem = RuleFile.fileStem(name);
    return Optional.ofNullable(textOf(stem, true)).map(text -> parse(stem, text));
  }

  @Override
  public List<String> places() {
    return order.stream().map(RulePlace::description).toList();
  }

  @Override
  public Optional<String> fileWithoutTransitions(String name) {
    return Optional.ofNullable(textOf(RuleFile.fileStem(name), false))
        .filter(text -> !RuleFile.hasTransitions(text.text()))
        .map(RuleText::source);
  }

  /** Returns the first file of a rule's name in these folders, if that defines another rule. */
  public Optional<String> fileThatDiffersFrom(RuleFile rule) {
    RuleFinder folders =
        new RuleFinder(order.stream().filter(RuleFolder.class::isInstance).toList());
    try {
      RuleText text = folders.textOf(rule.name(), true);
      return text == null || folders.parse(rule.name(), text).equals(rule)
          ? Optional.empty()
          : Optional.of(text.source());
    } catch (IllegalArgumentException broken) {
      return Optional.empty(); // A file that is not used is no reason to refuse the pattern.
    }
  }

  /** A file such as Worm-1.rule takes the appearance that it lacks from Worm-shared.rule. */
  private RuleFile parse(String stem, RuleText text) {
    RuleFile rule = text.parse();
    int hyphen = stem.lastIndexOf('-');
    RuleText shared = hyphen < 0 ? null : textOf(stem.substring(0, hyphen) + "-shared", false);
    return shared == null ? rule : rule.withAppearanceFrom(shared.text());
  }

  private @Nullable RuleText textOf(String stem, boolean needsTransitions) {
    for (boolean isExact : List.of(true, false)) {
      for (RulePlace place : order) {
        for (String name : place.names()) {
          if (isExact ? name.equals(stem) : name.equalsIgnoreCase(stem)) {
            RuleText text = place.read(name);
            if (!needsTransitions
                || text.text().length() > RuleFile.MAX_CHARS
                || RuleFile.hasTransitions(text.text())) {
              return text;
            }
          }
        }
      }
    }
    return null;
  }
}
