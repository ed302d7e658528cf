package org.lifescope.ui.kit;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An open menu. A submenu replaces its parent in place, which works at any width and by touch. */
public final class MenuPopup extends Overlay {
  private final Look look;
  private final Actor anchor;
  private final Table panel;
  private final Table rows = new Table();
  private final ScrollPane scroll;
  private final List<Choice> choices = new ArrayList<>();
  private int highlighted = -1;

  /** Opens {@code menu} below {@code anchor}. */
  public MenuPopup(Look look, Actor anchor, Menu menu) {
    this.look = look;
    this.anchor = anchor;
    scroll = look.scroll(rows);
    panel = look.panel().pad(look.px(5));
    panel.add(scroll).grow();
    addActor(panel);
    cover(anchor.getStage());

    show(menu, null);
  }

  public boolean hangsFrom(Actor actor) {
    return hasParent() && anchor == actor;
  }

  private void show(Menu menu, @Nullable Runnable back) {
    rows.clear();
    choices.clear();
    highlighted = -1;
    if (back != null) {
      addRow(Choice.of(menu.title(), back).withIcon(Icon.BACK), look.caption(""), false);
    }
    for (List<Choice> group : menu.groups()) {
      divide();
      group.forEach(choice -> addRow(choice, look.caption(choice.keys()), true));
    }
    if (!menu.submenus().isEmpty()) {
      divide();
    }
    for (Menu submenu : menu.submenus()) {
      Choice enter = Choice.of(submenu.title(), () -> show(submenu, () -> show(menu, back)));
      addRow(enter, look.icon(Icon.FORWARD, look.palette.muted), false);
    }
    invalidate();
  }

  private void divide() {
    if (rows.hasChildren()) {
      rows.add(look.hairline()).growX().pad(look.px(4)).row();
    }
  }

  private void addRow(Choice choice, Actor trailing, boolean closes) {
    int index = choices.size();
    Choice row =
        Choice.of(
                choice.label(),
                () -> {
                  if (closes) {
                    remove();
                  }
                  choice.action().run();
                })
            .enabledWhen(choice.enabled())
            .onWhen(() -> highlighted == index);
    choices.add(row);
    Button button = Button.blank(look, row);
    button.setUserObject(row);
    Icon mark = choice.on().getAsBoolean() ? Icon.CHECK : closes ? null : choice.icon();
    button.add(mark == null ? new Actor() : look.icon(mark, look.palette.accent)).size(look.px(28));
    button.add(new Text(choice.label(), look.fonts.body, button.ink()).elided()).growX();
    button.add(trailing).pad(0, look.px(24), 0, look.px(8));
    rows.add(button).growX().row();
  }

  @Override
  public boolean press(int keycode) {
    if (keycode == Keys.DOWN || keycode == Keys.UP) {
      highlighted =
          Math.floorMod(
              keycode == Keys.DOWN ? highlighted + 1 : Math.max(0, highlighted) - 1,
              choices.size());
      for (Actor row : rows.getChildren()) {
        if (row.getUserObject() == choices.get(highlighted)) {
          scroll.scrollTo(0, row.getTop(), 0, row.getHeight());
        }
      }
    } else if (keycode == Keys.ENTER
        && highlighted >= 0
        && choices.get(highlighted).enabled().getAsBoolean()) {
      choices.get(highlighted).action().run();
    }
    return super.press(keycode);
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
  void clickedOutside() {
    remove();
  }

  @Override
  public void layout() {
    float gap = look.px(6);
    Vector2 corner = anchor.localToStageCoordinates(new Vector2());
    float width =
        MathUtils.clamp(
            panel.getPrefWidth(), look.px(220), Math.min(look.px(420), getWidth() - 2 * gap));
    float height = Math.min(panel.getPrefHeight(), corner.y - 2 * gap);
    panel.setBounds(
        Math.min(corner.x, getWidth() - gap - width), corner.y - gap - height, width, height);
  }
}
