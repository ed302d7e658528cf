package org.lifescope.ui;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.Value;
import java.util.Locale;
import java.util.function.Supplier;
import org.lifescope.explorer.Pointer;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.text.Numbers;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Text;

/** The figures of the universe and the view. Each opens what shows it exactly or changes it. */
final class StatusBar extends Table {
  private final Shell shell;
  private final Look look;
  private final Commands commands;

  StatusBar(Shell shell, Commands commands, Width width) {
    this.shell = shell;
    this.look = shell.look();
    this.commands = commands;
    setBackground(look.flat(look.palette.bar));
    pad(look.px(3), look.px(6), look.px(3), look.px(6));
    Table universe = new Table().left();
    figure(
        universe,
        "Generation",
        Command.NUMBERS,
        56,
        () -> Numbers.brief(shell.universe().generation()));
    figure(
        universe,
        "Population",
        Command.NUMBERS,
        56,
        () -> Numbers.brief(shell.universe().pattern().population()));
    Table view = new Table();
    if (width != Width.NARROW) {
      figure(universe, "Step", Command.SPEED, 0, () -> "2^" + shell.state().speed().stepLog2());
    }
    figure(
        width == Width.NARROW ? view : universe,
        "Rule",
        Command.RULE,
        0,
        () -> shell.universe().rule().toString());
    view.add().expandX();
    figure(view, "Cell", Command.GO_TO_CELL, 0, this::cell);
    figure(
        view,
        "Scale",
        Command.FIT,
        0,
        () -> Phrases.scale(shell.explorer().view().camera().scaleLog2()));
    add(universe).growX();
    if (width != Width.WIDE) {
      row();
    }
    add(view).growX();
  }

  private String cell() {
    Pointer pointer = shell.explorer().pointer();
    return Numbers.brief(pointer.cellX()) + ", " + Numbers.brief(pointer.cellY());
  }

  private void figure(
      Table row, String name, Command command, float steadyPoints, Supplier<String> value) {
    Text text = look.mono("").elided().following(value);
    text.setName(name.toLowerCase(Locale.ROOT));
    Button button = Button.blank(look, commands.choice(command)).withTooltip();
    button.setName(name);
    button.pad(0, look.px(8), 0, look.px(8));
    button.add(look.caption(name)).height(look.px(22)).padRight(look.px(7));
    button
        .add(text)
        .growX()
        .prefWidth(
            new Value() {
              @Override
              public float get(Actor context) {
                return MathUtils.clamp(text.getPrefWidth(), look.px(steadyPoints), look.px(260));
              }
            });
    row.add(button);
  }
}
