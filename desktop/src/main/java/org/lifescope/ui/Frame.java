package org.lifescope.ui;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Cursor.SystemCursor;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Stack;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Pointer;
import org.lifescope.explorer.Tool;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Slot;
import org.lifescope.view.PlaneRenderer;

/** The arrangement of the window: the plane, the bars around it, and what floats over it. */
final class Frame extends Table {
  private final Shell shell;
  private final Look look;
  private final Commands commands;
  private final Plane plane;
  private SystemCursor cursor = SystemCursor.Arrow;

  Frame(Shell shell, Commands commands, PlaneRenderer renderer) {
    this.shell = shell;
    this.look = shell.look();
    this.commands = commands;
    plane = new Plane(shell, renderer);
    setFillParent(true);
    defaults().growX().minWidth(0).prefWidth(0);
    add(byWidth(width -> new TopBar(shell, commands, width))).row();
    add(look.hairline()).row();
    add(new Stack(plane, floating())).growY().minHeight(0).prefHeight(0).row();
    add(look.hairline()).row();
    add(Slot.when(() -> commands.isOn(Command.GRAPH), () -> new GraphPanel(shell, commands))).row();
    add(byWidth(width -> new TimeBar(shell, commands, width))).row();
    add(byWidth(width -> new StatusBar(shell, commands, width)));
  }

  private Actor floating() {
    Table layer = new Table().pad(look.px(10));
    layer.add(byWidth(width -> new ContextBar(shell, commands, width).actor())).row();
    layer.add(new IdentityCard(shell, commands).actor()).expand().top().right().minHeight(0).row();
    layer.add(shell.toasts()).minWidth(0).row();
    layer
        .add(Slot.when(() -> shell.explorer().job() != null, () -> jobPanel()))
        .minWidth(0)
        .padTop(look.px(8));
    return new Container<>(layer).fill().minSize(0);
  }

  private Actor jobPanel() {
    Table panel = look.panel().pad(look.px(10), look.px(14), look.px(10), look.px(10));
    panel.add(new JobBar(look, shell.explorer()::job, commands.choice(Command.STOP))).growX();
    return panel;
  }

  private Slot<Width> byWidth(Function<Width, @Nullable Actor> content) {
    return new Slot<>(shell::width, content);
  }

  @Override
  public void act(float seconds) {
    super.act(seconds);
    Pointer pointer = shell.explorer().pointer();
    boolean aiming = pointer.isPresent() && (pointer.tool() != Tool.PAN || pointer.ghost() != null);
    SystemCursor wanted = aiming ? SystemCursor.Crosshair : SystemCursor.Arrow;
    if (wanted != cursor) {
      cursor = wanted;
      Gdx.graphics.setSystemCursor(cursor);
    }
  }
}
