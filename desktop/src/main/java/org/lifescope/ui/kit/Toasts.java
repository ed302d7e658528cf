package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Cell;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.ArrayList;
import java.util.List;

/** A stack of notices that block nothing and disappear after a while. */
public final class Toasts extends Table {
  private static final int MAX_SHOWN = 3;

  private final Skin skin;
  private final List<Actor> shown = new ArrayList<>();

  public Toasts(Skin skin) {
    this.skin = skin;
  }

  public void show(Icon icon, Color colour, String message, float seconds) {
    TextLabel text = skin.body(message);
    float width = Math.min(text.getPrefWidth() + 1, skin.px(460));
    Table toast = skin.panel().pad(skin.px(4), skin.px(12), skin.px(4), skin.px(4));
    toast.setName(message);
    toast.add(skin.icon(icon, colour));
    Cell<?> cell = toast.add(text.wrapped()).growX().minWidth(0).prefWidth(width);
    cell.pad(skin.px(6), skin.px(10), skin.px(6), skin.px(6));
    toast.add(Button.icon(skin, Icon.CLOSE, "Dismiss", () -> dismiss(toast)));
    shown.removeIf(other -> other.getName().equals(message));
    shown.add(toast);
    if (shown.size() > MAX_SHOWN) {
      shown.remove(0);
    }
    restack();
    RenderTimer.after(seconds, () -> dismiss(toast));
  }

  private void dismiss(Actor toast) {
    if (shown.remove(toast)) {
      restack();
    }
  }

  private void restack() {
    clearChildren();
    shown.forEach(toast -> add(toast).padTop(skin.px(8)).row());
  }
}
