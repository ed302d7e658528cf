package org.lifescope.ui.kit;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.LimitException;

/**
 * A dialog inside the window. From the top it has a title, pinned rows, a body that scrolls, an
 * error message and buttons. Esc closes it, and Enter presses its main button.
 *
 * <p>Add the rows, and end with {@link #show}, {@link #showWithDone} or {@link #ask}.
 */
public final class Sheet extends Modal {
  private final Skin skin;
  private final Stage stage;
  private final float widthPoints;
  private final Table panel;
  private final Table pinned = new Table();
  private final Table body = new Table();
  private final Table buttons = new Table();
  private final ScrollArea scroll;
  private final Table error = new Table();
  private @Nullable Runnable onEnter;
  private @Nullable IntConsumer onArrow;
  private @Nullable TextField firstField;
  private boolean dims = true;
  private boolean tall;
  private float maxHeightPoints = 760;

  public Sheet(Skin skin, Stage stage, String title, float widthPoints) {
    this.stage = stage;
    this.skin = skin;
    this.widthPoints = widthPoints;
    float side = skin.px(20);
    Table header = new Table().pad(skin.px(12), side, skin.px(4), skin.px(12));
    header.add(skin.title(title).elided()).growX();
    header.add(Button.icon(skin, Icon.CLOSE, "Close", this::remove));
    for (Table part : List.of(pinned, body, error)) {
      part.top().left().pad(0, side, 0, side).defaults().growX().left().padTop(skin.px(8));
    }
    buttons.right().pad(skin.px(4), side, side, side);
    buttons.defaults().padLeft(skin.px(8)).padTop(skin.px(14));
    scroll = new ScrollArea(skin, body);
    panel = skin.panel();
    panel.defaults().growX().minWidth(0);
    panel.add(header).row();
    panel.add(pinned).row();
    panel.add(scroll).growY().row();
    panel.add(error).row();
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
    pinned.padBottom(skin.px(6)).add(row).row();
    if (firstField == null && row instanceof TextField field) {
      firstField = field;
    }
    return this;
  }

  /** Pins a field, and shows below it what {@code results} makes of its text. */
  public Sheet search(TextField query, Function<String, @Nullable Actor> results) {
    DynamicPane<String> pane = new DynamicPane<>(query::getText, results);
    // Enter may follow the last letter within one frame, so the list cannot wait for the next.
    query.setTextFieldListener((field, typed) -> pane.act(0));
    return pin(query).add(pane);
  }

  public Sheet paragraph(String text) {
    return add(skin.body(text).wrapped());
  }

  public Sheet note(String text) {
    return add(skin.caption(text).wrapped());
  }

  public Sheet heading(String text) {
    body.add(skin.strong(text)).padTop(skin.px(16)).row();
    return this;
  }

  /** Adds text fields side by side, each under its name. The sheet's first field has the focus. */
  public Sheet fields(TextField... fields) {
    Table row = new Table();
    row.defaults().growX().uniformX().minWidth(0).prefWidth(0).spaceRight(skin.px(10));
    for (TextField field : fields) {
      row.add(skin.caption(field.getName()).elided()).padBottom(skin.px(4));
    }
    row.row();
    for (TextField field : fields) {
      field.setMessageText("");
      row.add(field);
    }
    firstField = firstField == null ? fields[0] : firstField;
    return add(row);
  }

  /** Adds a button that acts and then closes the sheet. */
  public Sheet button(String label, Runnable action) {
    buttons.add(Button.outlined(skin, Choice.of(label, () -> submit(action))));
    return this;
  }

  public Sheet cancelButton() {
    return button("Cancel", () -> {});
  }

  public Sheet onEnter(Runnable action) {
    onEnter = action;
    return this;
  }

  /** Sets what Up and Down do. The action is given -1 and 1 for them. */
  Sheet onArrow(IntConsumer action) {
    onArrow = action;
    return this;
  }

  /** Scrolls a widget of the body into sight. */
  void scrollTo(Actor widget) {
    Vector2 corner = widget.localToAscendantCoordinates(body, new Vector2());
    scroll.scrollTo(0, corner.y + widget.getHeight(), 0, widget.getHeight());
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

  /** Does the same at a lesser height. */
  public Sheet tall(float heightPoints) {
    maxHeightPoints = heightPoints;
    return tall();
  }

  /** Shows the sheet with a main button that only closes it. */
  public void showWithDone() {
    showWithMainButton("Done", () -> {});
  }

  /** Shows the sheet with Cancel and a main button, as in {@link #showWithMainButton}. */
  public void ask(String label, Runnable action) {
    cancelButton().showWithMainButton(label, action);
  }

  /**
   * Shows the sheet with a main button. If the action throws {@link IllegalArgumentException} or
   * {@link LimitException}, the sheet stays open and shows the message.
   */
  public void showWithMainButton(String label, Runnable action) {
    buttons.add(Button.primary(skin, Choice.of(label, () -> submit(action))));
    onEnter(() -> submit(action)).show();
  }

  public void show() {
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
      error.clearChildren();
      error.add(
          skin.caption(String.valueOf(e.getMessage())).coloured(skin.palette.error).wrapped());
    }
  }

  @Override
  public boolean handleKey(int keycode) {
    if ((keycode == Keys.ENTER || keycode == Keys.NUMPAD_ENTER) && onEnter != null) {
      onEnter.run();
      return true;
    }
    if ((keycode == Keys.UP || keycode == Keys.DOWN) && onArrow != null) {
      onArrow.accept(keycode == Keys.UP ? -1 : 1);
      return true;
    }
    return super.handleKey(keycode);
  }

  /** Closes a sheet that has no buttons. One that has them waits for an answer. */
  @Override
  protected void clickedOutside() {
    if (!buttons.hasChildren()) {
      remove();
    }
  }

  @Override
  public void layout() {
    float margin = skin.px(10);
    float width = Math.min(skin.px(widthPoints), getWidth() - 2 * margin);
    float maxHeight = Math.min(skin.px(maxHeightPoints), getHeight() - 2 * margin);
    // Wrapped text knows its height only once it has been given its width.
    panel.setSize(width, maxHeight);
    panel.validate();
    float height = tall ? maxHeight : Math.min(panel.getPrefHeight(), maxHeight);
    panel.setSize(width, height);
    panel.setPosition(
        Math.round((getWidth() - width) / 2), Math.round((getHeight() - height) * 0.55f));
    panel.validate();
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    batch.setColor(Color.WHITE);
    if (dims) {
      skin.shapes.fill(batch, skin.palette.backdrop, 0, 0, stage.getWidth(), stage.getHeight());
    }
    super.draw(batch, parentAlpha);
  }
}
