package org.lifescope.ui.bars;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Modal;
import org.lifescope.ui.kit.ScrollArea;
import org.lifescope.ui.kit.Skin;

/** An open menu. A submenu replaces its parent in place, which works at any width and by touch. */
final class MenuPopup extends Modal {
  /** A named list of choices, in groups that lines divide, followed by further menus. */
  record Menu(String title, List<List<Choice>> groups, List<Menu> submenus) {}

  private final Skin skin;
  private final Actor anchor;
  private final Table panel;
  private final Table rows = new Table();
  private final ScrollArea scroll;
  private final List<Button> buttons = new ArrayList<>();
  private int highlighted = -1;

  /** Opens {@code menu} below {@code anchor}. */
  MenuPopup(Skin skin, Actor anchor, Menu menu) {
    this.skin = skin;
    this.anchor = anchor;
    scroll = new ScrollArea(skin, rows);
    panel = skin.panel().pad(skin.px(5));
    panel.add(scroll).grow();
    addActor(panel);
    cover(anchor.getStage());
    show(menu, null);
  }

  boolean isOpenBelow(Actor actor) {
    return hasParent() && anchor == actor;
  }

  /** Fills the popup with a menu. For a submenu, {@code back} shows its parent again. */
  private void show(Menu menu, @Nullable Runnable back) {
    rows.clear();
    buttons.clear();
    highlighted = -1;
    if (back != null) {
      addRow(Choice.of(menu.title(), back).withIcon(Icon.BACK), skin.caption(""), false);
    }
    for (List<Choice> group : menu.groups()) {
      addDivider();
      group.forEach(choice -> addRow(choice, skin.caption(choice.keys()), true));
    }
    if (!menu.submenus().isEmpty()) {
      addDivider();
    }
    for (Menu submenu : menu.submenus()) {
      Choice enter = Choice.of(submenu.title(), () -> show(submenu, () -> show(menu, back)));
      addRow(enter, skin.icon(Icon.FORWARD, skin.palette.muted), false);
    }
    invalidate();
  }

  private void addDivider() {
    if (rows.hasChildren()) {
      rows.add(skin.divider()).growX().pad(skin.px(4)).row();
    }
  }

  private void addRow(Choice choice, Actor trailing, boolean closes) {
    int index = buttons.size();
    Runnable pick =
        () -> {
          if (closes) {
            remove();
          }
          choice.action().run();
        };
    Choice row =
        new Choice(choice.label(), null, "", choice.enabled(), () -> highlighted == index, pick);
    Button button = Button.blank(skin, row);
    buttons.add(button);
    Icon mark = choice.on().getAsBoolean() ? Icon.CHECK : closes ? null : choice.icon();
    button.add(mark == null ? new Actor() : skin.icon(mark, skin.palette.accent)).size(skin.px(28));
    button.add(skin.body(choice.label()).coloured(button.foreground()).elided()).growX();
    button.add(trailing).pad(0, skin.px(24), 0, skin.px(8));
    rows.add(button).growX().row();
  }

  @Override
  public boolean handleKey(int keycode) {
    if (keycode == Keys.DOWN || keycode == Keys.UP) {
      int next = keycode == Keys.DOWN ? highlighted + 1 : Math.max(0, highlighted) - 1;
      highlighted = Math.floorMod(next, buttons.size());
      Actor row = buttons.get(highlighted);
      scroll.scrollTo(0, row.getTop(), 0, row.getHeight());
    } else if (keycode == Keys.ENTER && highlighted >= 0) {
      buttons.get(highlighted).activate();
    }
    return super.handleKey(keycode);
  }

  /** Lets the pointer through to the anchor and its neighbours, which open other menus. */
  @Override
  public @Nullable Actor hit(float x, float y, boolean touchable) {
    Actor hit = super.hit(x, y, touchable);
    Group bar = anchor.getParent();
    if (hit != this || bar == null) {
      return hit;
    }
    Vector2 local = bar.stageToLocalCoordinates(new Vector2(x, y));
    return bar.hit(local.x, local.y, touchable) == null ? this : null;
  }

  @Override
  public void layout() {
    float gap = skin.px(6);
    Vector2 corner = anchor.localToStageCoordinates(new Vector2());
    float maxWidth = Math.min(skin.px(420), getWidth() - 2 * gap);
    float width = MathUtils.clamp(panel.getPrefWidth(), skin.px(220), maxWidth);
    float height = Math.min(panel.getPrefHeight(), corner.y - 2 * gap);
    panel.setBounds(
        Math.min(corner.x, getWidth() - gap - width), corner.y - gap - height, width, height);
  }
}
