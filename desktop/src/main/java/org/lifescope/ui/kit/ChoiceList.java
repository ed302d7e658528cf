package org.lifescope.ui.kit;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.ArrayList;
import java.util.List;

/** A sheet's list of choices with their keys. The arrow keys move through it, and Enter picks. */
public final class ChoiceList extends Table {
  private final Skin skin;
  private final Sheet sheet;
  private final List<Button> rows = new ArrayList<>();
  private int highlighted;

  /** Takes over the sheet's arrow keys and its Enter. */
  public ChoiceList(Skin skin, Sheet sheet) {
    this.skin = skin;
    this.sheet = sheet;
    sheet.onEnter(this::pickHighlighted).onArrow(this::moveHighlight);
  }

  /** Adds a row that closes the sheet when picked. The caller may add cells, and ends the row. */
  public void addChoice(Choice choice) {
    int index = rows.size();
    Runnable pick =
        () -> {
          sheet.remove();
          choice.action().run();
        };
    Choice shown =
        new Choice(choice.label(), null, "", choice.enabled(), () -> highlighted == index, pick);
    Button row = Button.blank(skin, shown);
    rows.add(row);
    Icon icon = choice.on().getAsBoolean() ? Icon.CHECK : choice.icon();
    row.add(icon == null ? new Actor() : skin.icon(icon, skin.palette.muted)).size(skin.px(32));
    row.add(skin.body(choice.label()).coloured(row.foreground()).elided()).growX().prefWidth(0);
    row.add(skin.caption(choice.keys())).pad(0, skin.px(12), 0, skin.px(14));
    add(row).growX();
  }

  private void pickHighlighted() {
    if (!rows.isEmpty()) {
      rows.get(highlighted).activate();
    }
  }

  private void moveHighlight(int rowsDown) {
    if (!rows.isEmpty()) {
      highlighted = Math.floorMod(highlighted + rowsDown, rows.size());
      sheet.scrollTo(rows.get(highlighted));
    }
  }
}
