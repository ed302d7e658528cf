package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.ArrayList;
import java.util.List;

/** A stack of notices that block nothing and leave by themselves. */
public final class Toasts extends Table {
  private static final int MOST = 3;

  private final Look look;
  private final List<Actor> shown = new ArrayList<>();

  public Toasts(Look look) {
    this.look = look;
  }

  public void show(Icon icon, Color colour, String message, float seconds) {
    Text text = look.body(message);
    float naturalWidth = text.getPrefWidth() + 1;
    Table toast = look.panel().pad(look.px(4), look.px(12), look.px(4), look.px(4));
    toast.setName(message);
    toast.add(look.icon(icon, colour));
    toast
        .add(text.wrapped())
        .growX()
        .minWidth(0)
        .prefWidth(Math.min(naturalWidth, look.px(460)))
        .pad(look.px(6), look.px(10), look.px(6), look.px(6));
    toast.add(Button.icon(look, Choice.of("Dismiss", () -> dismiss(toast)).withIcon(Icon.CLOSE)));
    shown.removeIf(other -> other.getName().equals(message));
    shown.add(toast);
    if (shown.size() > MOST) {
      shown.remove(0);
    }
    restack();
    Later.run(seconds, () -> dismiss(toast));
  }

  private void dismiss(Actor toast) {
    if (shown.remove(toast)) {
      restack();
    }
  }

  private void restack() {
    clearChildren();
    shown.forEach(toast -> add(toast).padTop(look.px(8)).row());
  }
}
