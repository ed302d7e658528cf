package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.session.GridFit;
import org.lifescope.session.GridFit.Sides;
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
  private boolean showsAllRules;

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
        .note("B/S, a name, Hensel, hexagonal, von Neumann, MAP or Wolfram notation.")
        .add(new DynamicPane<>(() -> showsAllRules, this::ruleButtons))
        .heading("Grid")
        .add(skin.flow(6, GRIDS.stream().map(this::gridButton).toList()))
        .fields(width, height)
        .note("A width or height of 0 has no end. The pattern is moved onto the grid.")
        .ask("Apply", this::apply);
  }

  private void apply() {
    String text = rule.strippedText();
    context.explorer().editor().setRule(Rule.parse(text));
    Rule.notices(text).forEach(notice -> context.showNotice(Notice.Level.WARNING, notice));
  }

  private Actor ruleButtons(boolean all) {
    List<Actor> buttons = new ArrayList<>();
    Rule.named()
        .forEach(
            (name, named) -> {
              if (all || FAVOURITES.contains(name)) {
                buttons.add(ruleButton(name, named.toString()));
              }
            });
    buttons.add(
        Button.outlined(skin, Choice.of(all ? "Fewer" : "More…", () -> showsAllRules = !all)));
    return skin.flow(6, buttons);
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
