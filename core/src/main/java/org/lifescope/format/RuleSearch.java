package org.lifescope.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.lifescope.format.rules.BundledRules;
import org.lifescope.format.rules.KnownRule;
import org.lifescope.format.rules.RuleFinder;
import org.lifescope.format.rules.RuleFolder;
import org.lifescope.format.rules.RulePlace;
import org.lifescope.rule.Rule;
import org.lifescope.rule.RuleFile;
import org.lifescope.rule.RuleSource;

/**
 * The folders in which rule files are looked for, and after them the few that Lifescope has built
 * in. Reading a pattern looks first after the pattern, in its zip, and beside it. Immutable.
 */
public final class RuleSearch implements RuleSource {
  /** Looks in no folder. */
  public static final RuleSearch BUILT_IN = in(List.of());

  private final List<RulePlace> firstPlaces;
  private final Supplier<List<Path>> folders;

  private RuleSearch(List<RulePlace> firstPlaces, Supplier<List<Path>> folders) {
    this.firstPlaces = firstPlaces;
    this.folders = folders;
  }

  /** Looks in these folders, in this order. They need not exist. */
  public static RuleSearch in(List<Path> folders) {
    List<Path> copy = List.copyOf(folders);
    return inFoldersFrom(() -> copy);
  }

  /** Asks for the folders each time that it looks, which most patterns never make it do. */
  public static RuleSearch inFoldersFrom(Supplier<List<Path>> folders) {
    return new RuleSearch(List.of(), folders);
  }

  /** Returns a search that looks in the folder of a file first. */
  public RuleSearch beside(Path file) {
    Path folder = file.toAbsolutePath().normalize().getParent();
    return folder == null ? this : startingAt(new RuleFolder(folder));
  }

  /** Returns a search that takes a rule's own file, if it has one, before any other. */
  public RuleSearch knowing(Rule rule) {
    return rule.file().map(file -> startingAt(new KnownRule(file))).orElse(this);
  }

  /** Lists the names of the rule files that it can reach, each once. They may be broken. */
  public List<String> names() {
    return finder().order().stream()
        .flatMap(place -> place.names().stream())
        .filter(name -> !name.endsWith("-shared"))
        .distinct()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .toList();
  }

  @Override
  public Optional<RuleFile> find(String name) {
    return finder().find(name);
  }

  @Override
  public List<String> places() {
    return finder().places();
  }

  @Override
  public Optional<String> fileWithoutTransitions(String name) {
    return finder().fileWithoutTransitions(name);
  }

  RuleSearch startingAt(RulePlace place) {
    List<RulePlace> places = new ArrayList<>(firstPlaces);
    places.add(0, place);
    return new RuleSearch(places, folders);
  }

  RuleFinder finder() {
    Set<RulePlace> order = new LinkedHashSet<>(firstPlaces);
    folders.get().forEach(folder -> order.add(new RuleFolder(folder.toAbsolutePath().normalize())));
    order.add(new BundledRules());
    return new RuleFinder(List.copyOf(order));
  }
}
