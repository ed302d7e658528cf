package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.lifescope.editing.GridFit;
import org.lifescope.editing.GridFit.Sides;
import org.lifescope.explorer.Explorer;
import org.lifescope.format.RuleSearch;
import org.lifescope.rule.Family;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Skin;

/**
 * Chooses the rule and the grid. Every control rewrites the rule string, which can be typed too.
 */
public final class RuleSheet {
  /** A shape of grid, and the letter that stands for it after the colon of a rule string. */
  private record GridOption(String label, String letter) {}

  /** The rules that show at first, out of {@link Rule#named}. */
  private static final List<String> FAVOURITES =
      List.of("Life", "HighLife", "Day & Night", "Seeds", "34 Life", "2x2", "Maze");

  /** The same for the rules of more states. */
  private static final List<String> MORE_STATE_FAVOURITES =
      List.of("Brian's Brain", "Star Wars", "JvN29", "Langtons-Ant", "WireWorld");

  private static final List<String> VON_NEUMANN_RULES = List.of("JvN29", "Nobili32", "Hutton32");

  /** The families that any two-state rule can be the base of. */
  private static final List<Family> FAMILIES =
      List.of(Family.TWO_STATE, Family.HISTORY, Family.SUPER, Family.INVESTIGATOR);

  private static final List<GridOption> GRIDS =
      List.of(
          new GridOption("No edge", ""),
          new GridOption("Wrap around the edges", "T"),
          new GridOption("Dead beyond the edges", "P"),
          new GridOption("Klein bottle", "K"),
          new GridOption("Cross-surface", "C"),
          new GridOption("Sphere", "S"));

  /** Orders numbers as they are typed, without refusing a half-typed one. */
  private static final Comparator<String> BY_VALUE =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  private final WindowContext context;
  private final Skin skin;
  private final InputField rule;
  private final InputField width;
  private final InputField height;
  private final Map<String, Optional<Rule>> parsed = new HashMap<>();

  public RuleSheet(WindowContext context) {
    this.context = context;
    skin = context.skin();
    Grid grid = context.universe().rule().grid();
    rule = skin.field("Rule string", context.universe().rule());
    Sides sides =
        grid.isBounded()
            ? new Sides(grid.width(), grid.height())
            : GridFit.sidesFor(context.universe().pattern());
    width = skin.field("Width", sides.width());
    height = skin.field("Height", sides.height());
    width.setTextFieldListener((field, typed) -> sideEdited(typed));
    height.setTextFieldListener((field, typed) -> sideEdited(typed));
  }

  public void show() {
    context
        .sheet("Rule and grid", 640)
        .fields(rule)
        .note(
            "B/S, Hensel, hexagonal, MAP, Wolfram or Generations notation, or the name of a rule or of its file.")
        .add(ruleButtons(textsOf(Rule.named()), FAVOURITES))
        .heading("Markings")
        .add(skin.flow(6, FAMILIES.stream().map(this::familyButton).toList()))
        .heading("More states")
        .add(ruleButtons(rulesOfMoreStates(), MORE_STATE_FAVOURITES))
        .note(
            "Paste a rule's text, or put its file in " + context.explorer().rules().folder() + ".")
        .heading("Grid")
        .add(skin.flow(6, GRIDS.stream().map(this::gridButton).toList()))
        .fields(width, height)
        .note("A width or height of 0 has no end. The pattern is moved onto the grid.")
        .ask("Apply", this::apply);
  }

  private void apply() {
    Explorer explorer = context.explorer();
    explorer.editor().setRule(explorer.rules().parse(rule.strippedText(), context.state()));
  }

  /** Returns each rule's string by its name. */
  private static Map<String, String> textsOf(Map<String, Rule> rules) {
    Map<String, String> texts = new LinkedHashMap<>();
    rules.forEach((name, named) -> texts.put(name, named.toString()));
    return texts;
  }

  private Map<String, String> rulesOfMoreStates() {
    Map<String, String> texts = textsOf(Rule.namedGenerations());
    VON_NEUMANN_RULES.forEach(name -> texts.put(name, name));
    RuleSearch files = context.explorer().rules().searchFor(context.state().document());
    for (String name : files.knowing(context.universe().rule()).names()) {
      texts.putIfAbsent(name, name);
    }
    // Golly has files for these two as well, and they are never used.
    texts.keySet().removeAll(List.of("Life", "LifeHistory"));
    return texts;
  }

  /** Shows a few rules, and a button for the rest. */
  private Actor ruleButtons(Map<String, String> textsByName, List<String> favourites) {
    AtomicBoolean showsAll = new AtomicBoolean();
    return new DynamicPane<>(
        showsAll::get,
        all -> {
          List<Actor> buttons = new ArrayList<>();
          for (String name : all ? textsByName.keySet() : favourites) {
            buttons.add(ruleButton(name, textsByName.getOrDefault(name, name)));
          }
          buttons.add(
              Button.outlined(skin, Choice.of(all ? "Fewer" : "More…", () -> showsAll.set(!all))));
          return skin.flow(6, buttons);
        });
  }

  /** A family's button is enabled while the rule string has a base that the family can take. */
  private Actor familyButton(Family family) {
    String label =
        family == Family.TWO_STATE
            ? "None"
            : family.name().charAt(0) + family.name().substring(1).toLowerCase(Locale.ROOT);
    Runnable choose = () -> typedIn(family).ifPresent(text -> rule.setText(text + gridSuffix()));
    BooleanSupplier isOn = () -> typedRule().filter(typed -> typed.family() == family).isPresent();
    return Button.outlined(
        skin, new Choice(label, null, "", () -> typedIn(family).isPresent(), isOn, choose));
  }

  private Optional<String> typedIn(Family family) {
    try {
      return typedRule().map(typed -> typed.inFamily(family).toString());
    } catch (IllegalArgumentException noSuchRule) {
      return Optional.empty();
    }
  }

  /** Returns the built-in rule that has been typed, if any. It is parsed once for each text. */
  private Optional<Rule> typedRule() {
    return parsed.computeIfAbsent(
        ruleWithoutGrid(),
        text -> {
          try {
            return Optional.of(Rule.parse(text));
          } catch (IllegalArgumentException unfinished) {
            return Optional.empty();
          }
        });
  }

  private Actor ruleButton(String name, String text) {
    Choice choice = Choice.of(name, () -> rule.setText(text + gridSuffix()));
    return Button.outlined(skin, choice.onWhen(() -> ruleWithoutGrid().equalsIgnoreCase(text)));
  }

  private Actor gridButton(GridOption grid) {
    Choice choice = Choice.of(grid.label, () -> setGrid(grid.letter));
    return Button.outlined(skin, choice.onWhen(() -> gridLetter().equalsIgnoreCase(grid.letter)));
  }

  /** Typing a size while there is no grid chooses a torus. */
  private void sideEdited(char typed) {
    if (!Character.isISOControl(typed) || typed == '\b') {
      setGrid(gridLetter().isEmpty() ? "T" : gridLetter());
    }
  }

  private void setGrid(String letter) {
    String across = width.strippedText();
    String down = height.strippedText();
    // A sphere is square, so it needs the longer side to hold the pattern.
    String size =
        letter.equals("S") ? Collections.max(List.of(across, down), BY_VALUE) : across + "," + down;
    rule.setText(ruleWithoutGrid() + (letter.isEmpty() ? "" : ":" + letter + size));
  }

  private String ruleWithoutGrid() {
    return rule.getText().split(":", 2)[0];
  }

  private String gridSuffix() {
    return rule.getText().substring(ruleWithoutGrid().length());
  }

  private String gridLetter() {
    return gridSuffix().length() < 2 ? "" : gridSuffix().substring(1, 2);
  }
}
