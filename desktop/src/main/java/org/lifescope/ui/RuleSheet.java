package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.session.GridFit;
import org.lifescope.session.GridFit.Sides;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Slot;

/**
 * Chooses the rule and the grid. Every control rewrites the rule string, which can also be typed.
 */
final class RuleSheet {
  private record Named(String name, String text) {}

  /** The rules that show at first, out of {@link Rule#named}. */
  private static final List<String> FAVOURITES =
      List.of("Life", "HighLife", "Day & Night", "Seeds", "34 Life", "2x2", "Maze");

  private static final List<Named> GRIDS =
      List.of(
          new Named("No edge", ""),
          new Named("Wrap around the edges", "T"),
          new Named("Dead beyond the edges", "P"),
          new Named("Klein bottle", "K"),
          new Named("Cross-surface", "C"),
          new Named("Sphere", "S"));

  /** Orders numbers as they are typed, without refusing a half-typed one. */
  private static final Comparator<String> BY_VALUE =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  private final Shell shell;
  private final TextField rule;
  private final TextField width;
  private final TextField height;
  private boolean allRules;

  RuleSheet(Shell shell) {
    this.shell = shell;
    Look look = shell.look();
    Grid grid = shell.universe().rule().grid();
    rule = look.field(shell.universe().rule().toString(), "Rule string");
    Sides sides =
        grid.isBounded()
            ? new Sides(grid.width(), grid.height())
            : GridFit.sidesFor(shell.universe().pattern());
    width = look.field(String.valueOf(sides.width()), "Width");
    height = look.field(String.valueOf(sides.height()), "Height");
    List.of(width, height)
        .forEach(
            side ->
                side.setTextFieldListener(
                    (field, typed) -> {
                      if (!Character.isISOControl(typed) || typed == '\b') {
                        setGrid(gridLetter().isEmpty() ? "T" : gridLetter());
                      }
                    }));
  }

  void show() {
    new Sheet(shell.look(), "Rule and grid", 640)
        .fields(rule)
        .note("B/S, a name, Hensel, hexagonal, von Neumann, MAP or Wolfram notation.")
        .add(new Slot<>(() -> allRules, all -> shell.look().options(rules(all))))
        .heading("Grid")
        .add(
            shell
                .look()
                .options(
                    GRIDS.stream()
                        .map(
                            named ->
                                Choice.of(named.name(), () -> setGrid(named.text()))
                                    .onWhen(() -> gridLetter().equalsIgnoreCase(named.text())))
                        .toList()))
        .fields(width, height)
        .note("A width or height of 0 has no end. The pattern is moved onto the grid.")
        .cancelButton()
        .mainButton("Apply", this::apply)
        .show(shell.stage());
  }

  private void apply() {
    String text = rule.getText().strip();
    shell.explorer().editor().setRule(Rule.parse(text));
    Rule.notices(text).forEach(notice -> shell.tell(Notice.Level.WARNING, notice));
  }

  private List<Choice> rules(boolean all) {
    List<Choice> choices = new ArrayList<>();
    Rule.named()
        .forEach(
            (name, named) -> {
              if (all || FAVOURITES.contains(name)) {
                choices.add(
                    Choice.of(name, () -> rule.setText(named + suffix()))
                        .onWhen(() -> cellRule().equalsIgnoreCase(named.toString())));
              }
            });
    choices.add(Choice.of(all ? "Fewer" : "More…", () -> allRules = !all));
    return choices;
  }

  private void setGrid(String letter) {
    String across = width.getText().strip();
    String down = height.getText().strip();
    // A sphere is square, so it needs the longer side to hold the pattern.
    String size =
        letter.equals("S") ? Collections.max(List.of(across, down), BY_VALUE) : across + "," + down;
    rule.setText(cellRule() + (letter.isEmpty() ? "" : ":" + letter + size));
  }

  private String cellRule() {
    return rule.getText().split(":", 2)[0];
  }

  private String suffix() {
    return rule.getText().substring(cellRule().length());
  }

  private String gridLetter() {
    return suffix().length() < 2 ? "" : suffix().substring(1, 2);
  }
}
