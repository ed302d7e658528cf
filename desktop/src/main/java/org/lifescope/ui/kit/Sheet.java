package org.lifescope.ui.kit;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.LimitException;

/**
 * A dialog: a title, a body that scrolls when the window is too small, and buttons. Esc dismisses
 * it and Enter presses its main button.
 */
public final class Sheet extends Overlay {
  private final Look look;
  private final float widthPoints;
  private final Table panel;
  private final Table pinned = new Table();
  private final Table body = new Table();
  private final Table buttons = new Table();
  private final ScrollPane scroll;
  private final Table complaint = new Table();
  private @Nullable Runnable onEnter;
  private @Nullable TextField firstField;
  private boolean dims = true;
  private boolean tall;

  public Sheet(Look look, String title, float widthPoints) {
    this.look = look;
    this.widthPoints = widthPoints;
    float side = look.px(20);
    Table header = new Table().pad(look.px(12), side, look.px(4), look.px(12));
    header.add(look.title(title).elided()).growX();
    header.add(Button.icon(look, Choice.of("Close", this::remove).withIcon(Icon.CLOSE)));
    for (Table part : List.of(pinned, body, complaint)) {
      part.top().left().pad(0, side, 0, side).defaults().growX().left().padTop(look.px(8));
    }
    buttons
        .right()
        .pad(look.px(4), side, side, side)
        .defaults()
        .padLeft(look.px(8))
        .padTop(look.px(14));
    scroll = look.scroll(body);
    panel = look.panel();
    panel.defaults().growX().minWidth(0);
    panel.add(header).row();
    panel.add(pinned).row();
    panel.add(scroll).growY().row();
    panel.add(complaint).row();
    panel.add(buttons);
    addActor(panel);
  }

  /** Adds a row to the body. */
  public Sheet add(Actor row) {
    body.add(row).row();
    return this;
  }

  /** Adds a row that stays above the body while that scrolls. */
  public Sheet pin(Actor row) {
    pinned.padBottom(look.px(6)).add(row).row();
    if (firstField == null && row instanceof TextField field) {
      firstField = field;
    }
    return this;
  }

  public Sheet paragraph(String text) {
    return add(look.body(text).wrapped());
  }

  public Sheet note(String text) {
    return add(look.caption(text).wrapped());
  }

  public Sheet heading(String text) {
    body.add(look.strong(text)).padTop(look.px(16)).row();
    return this;
  }

  /** Adds text fields side by side, each under its name. The sheet's first field has the focus. */
  public Sheet fields(TextField... fields) {
    Table row = new Table();
    row.defaults().growX().uniformX().minWidth(0).prefWidth(0).spaceRight(look.px(10));
    for (TextField field : fields) {
      row.add(look.caption(field.getName()).elided()).padBottom(look.px(4));
    }
    row.row();
    for (TextField field : fields) {
      field.setMessageText("");
      row.add(field);
    }
    firstField = firstField == null ? fields[0] : firstField;
    return add(row);
  }

  /** Adds a button that closes the sheet and then acts. */
  public Sheet button(String label, Runnable action) {
    buttons.add(Button.outlined(look, Choice.of(label, () -> submit(action))));
    return this;
  }

  public Sheet cancelButton() {
    return button("Cancel", () -> {});
  }

  /**
   * Adds the main button. If its action throws {@link IllegalArgumentException} or {@link
   * LimitException}, the sheet stays open and shows the message.
   */
  public Sheet mainButton(String label, Runnable action) {
    onEnter(() -> submit(action));
    buttons.add(Button.primary(look, Choice.of(label, () -> submit(action))));
    return this;
  }

  public Sheet onEnter(Runnable action) {
    onEnter = action;
    return this;
  }

  /** Leaves the window behind the sheet undimmed, for changes that should be seen there. */
  public Sheet undimmed() {
    dims = false;
    return this;
  }

  public void scrollToTop() {
    scroll.setScrollY(0);
  }

  /** Keeps the sheet at its greatest height, so that it holds still while its content changes. */
  public Sheet tall() {
    tall = true;
    return this;
  }

  public void show(Stage stage) {
    cover(stage);

    stage.setKeyboardFocus(firstField);
    if (firstField != null) {
      firstField.selectAll();
    }
  }

  private void submit(Runnable action) {
    try {
      action.run();
      remove();
    } catch (IllegalArgumentException | LimitException e) {
      complaint.clearChildren();
      complaint.add(
          look.caption(String.valueOf(e.getMessage())).coloured(look.palette.error).wrapped());
    }
  }

  @Override
  public boolean press(int keycode) {
    if ((keycode == Keys.ENTER || keycode == Keys.NUMPAD_ENTER) && onEnter != null) {
      onEnter.run();
      return true;
    }
    return super.press(keycode);
  }

  /** Closes a sheet that only shows things; one that asks something waits for its answer. */
  @Override
  void clickedOutside() {
    if (!buttons.hasChildren()) {
      remove();
    }
  }

  @Override
  public void layout() {
    float margin = look.px(10);
    float width = Math.min(look.px(widthPoints), getWidth() - 2 * margin);
    float maxHeight = Math.min(look.px(760), getHeight() - 2 * margin);
    // Wrapped text knows its height only once it has been given its width.
    panel.setSize(width, maxHeight);
    panel.validate();
    float height = tall ? maxHeight : Math.min(panel.getPrefHeight(), maxHeight);
    panel.setBounds(
        Math.round((getWidth() - width) / 2),
        Math.round((getHeight() - height) * 0.55f),
        width,
        height);
    panel.validate();
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    batch.setColor(Color.WHITE);
    if (dims) {
      look.shapes.fill(
          batch, look.palette.scrim, 0, 0, getStage().getWidth(), getStage().getHeight());
    }
    super.draw(batch, parentAlpha);
  }
}
