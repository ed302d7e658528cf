package org.lifescope.ui;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.List;
import org.lifescope.explorer.Clipboard;
import org.lifescope.pattern.Box;
import org.lifescope.session.PasteMode;
import org.lifescope.text.Numbers;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Slot;
import org.lifescope.ui.kit.Text;

/** The tools that float over the plane while there is a selection or a paste to work on. */
final class ContextBar {
  private enum Subject {
    NOTHING,
    SELECTION,
    PASTE
  }

  private static final List<Command> TURNS =
      List.of(
          Command.FLIP_LEFT_RIGHT,
          Command.FLIP_TOP_BOTTOM,
          Command.ROTATE_ANTICLOCKWISE,
          Command.ROTATE_CLOCKWISE);

  private final Shell shell;
  private final Look look;
  private final Commands commands;
  private final Width width;

  ContextBar(Shell shell, Commands commands, Width width) {
    this.shell = shell;
    this.look = shell.look();
    this.commands = commands;
    this.width = width;
  }

  Actor actor() {
    return new Slot<>(
        this::subject,
        subject ->
            switch (subject) {
              case NOTHING -> null;
              case SELECTION -> new Container<>(selectionBar()).padBottom(look.px(8));
              case PASTE -> new Container<>(pasteBar()).padBottom(look.px(8));
            });
  }

  private Subject subject() {
    if (shell.state().floating() != null) {
      // Cells also float while a selection is dragged, when the bar would be in the way.
      return Gdx.input.isTouched() && shell.explorer().pointer().isPresent()
          ? Subject.NOTHING
          : Subject.PASTE;
    }
    return shell.state().selection() != null ? Subject.SELECTION : Subject.NOTHING;
  }

  private Table selectionBar() {
    Table bar = look.panel().pad(look.px(4));
    if (width != Width.NARROW) {
      Text size = look.mono("").following(this::size);
      size.setName("selection");
      bar.add(size).pad(0, look.px(10), 0, look.px(10));
    }
    icons(bar, List.of(Command.CUT, Command.COPY, Command.CLEAR));
    divide(bar);
    icons(bar, TURNS);
    divide(bar);
    icons(bar, List.of(Command.SHRINK, Command.RANDOM_FILL, Command.SELECT_NONE));
    return bar;
  }

  private Table pasteBar() {
    Table bar = look.panel().pad(look.px(4));
    if (width != Width.NARROW) {
      bar.add(look.body("Click to paste")).pad(0, look.px(10), 0, look.px(10));
    }
    Clipboard clipboard = shell.explorer().clipboard();
    for (PasteMode mode : PasteMode.values()) {
      bar.add(
          Button.quiet(
              look,
              Choice.of(nameOf(mode), () -> clipboard.setMode(mode))
                  .onWhen(() -> clipboard.mode() == mode)));
    }
    divide(bar);
    icons(bar, TURNS);
    divide(bar);
    bar.add(
        Button.icon(
            look,
            commands.choice(Command.STOP).withLabel("Cancel the paste").withIcon(Icon.CLOSE)));
    return bar;
  }

  static String nameOf(PasteMode mode) {
    return switch (mode) {
      case OR -> "Or";
      case XOR -> "Xor";
      case COPY -> "Copy";
    };
  }

  private String size() {
    Box box = shell.explorer().pointer().selection();
    return box == null ? "" : Numbers.brief(box.width()) + " × " + Numbers.brief(box.height());
  }

  private void icons(Table bar, List<Command> tools) {
    tools.forEach(tool -> bar.add(Button.icon(look, commands.choice(tool))));
  }

  private void divide(Table bar) {
    bar.add(look.hairline()).height(look.px(18)).pad(0, look.px(4), 0, look.px(4));
  }
}
