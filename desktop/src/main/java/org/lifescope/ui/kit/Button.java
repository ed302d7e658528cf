package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import java.util.Objects;

/** A clickable face for a {@link Choice}, which it follows at every frame. */
public final class Button extends Table {
  private enum Weight {
    QUIET,
    OUTLINED,
    PRIMARY
  }

  private final Look look;
  private final Choice choice;
  private final Weight weight;
  private final Color ink = new Color();
  private final ClickListener clicks;

  private Button(Look look, Choice choice, Weight weight) {
    this.look = look;
    this.choice = choice;
    this.weight = weight;
    clicks =
        new ClickListener() {
          @Override
          public void clicked(InputEvent event, float x, float y) {
            if (choice.enabled().getAsBoolean()) {
              choice.action().run();
            }
          }
        };
    addListener(clicks);
    setTouchable(Touchable.enabled);
    setName(choice.label());
  }

  /** Returns a button with no face until it is pointed at, for the caller to fill. */
  public static Button blank(Look look, Choice choice) {
    return new Button(look, choice, Weight.QUIET);
  }

  /** Returns a square button that shows the icon, and the label and keys as a tooltip. */
  public static Button icon(Look look, Choice choice) {
    Button button = blank(look, choice);
    button.add(look.icon(Objects.requireNonNull(choice.icon()), button.ink)).size(look.px(32));
    return button.withTooltip();
  }

  /** Returns a highlighted button that shows one icon while off and another while on. */
  public static Button toggle(Look look, Choice choice, Icon off, Icon on) {
    Button button = new Button(look, choice, Weight.PRIMARY);
    button
        .add(
            new Image(
                Painter.drawable(
                    (batch, x, y, width, height) ->
                        look.glyph(choice.on().getAsBoolean() ? on : off, button.ink)
                            .draw(batch, x, y, width, height))))
        .size(look.px(44), look.px(32));
    return button.withTooltip();
  }

  public static Button quiet(Look look, Choice choice) {
    return blank(look, choice).labelled(look.fonts.body, 10);
  }

  public static Button outlined(Look look, Choice choice) {
    return new Button(look, choice, Weight.OUTLINED).labelled(look.fonts.body, 12);
  }

  public static Button primary(Look look, Choice choice) {
    return new Button(look, choice, Weight.PRIMARY).labelled(look.fonts.strong, 16);
  }

  /** Returns a line of a list: the icon, then the label. */
  public static Button row(Look look, Choice choice) {
    Button button = blank(look, choice);
    button
        .add(look.icon(Objects.requireNonNull(choice.icon()), look.palette.muted))
        .size(look.px(32));
    button
        .add(look.body(choice.label()).elided())
        .growX()
        .prefWidth(0)
        .pad(0, look.px(4), 0, look.px(8));
    return button;
  }

  /** Shows the label and keys when the pointer rests on the button. */
  public Button withTooltip() {
    addListener(new Tooltip(look, choice));
    return this;
  }

  /** Returns the colour for the button's content, which follows its state. */
  public Color ink() {
    return ink;
  }

  private Button labelled(BitmapFont font, float paddingPoints) {
    add(new Text(choice.label(), font, ink))
        .height(look.px(32))
        .pad(0, look.px(paddingPoints), 0, look.px(paddingPoints));
    return this;
  }

  @Override
  protected void drawBackground(Batch batch, float parentAlpha, float x, float y) {

    Palette palette = look.palette;
    boolean enabled = choice.enabled().getAsBoolean();
    boolean on = choice.on().getAsBoolean();
    batch.setColor(1, 1, 1, enabled ? 1 : 0.4f);
    if (weight == Weight.PRIMARY) {
      face(batch, palette.accent, x, y);
    } else if (on) {
      face(batch, palette.accentWash, x, y);
    } else if (weight == Weight.OUTLINED) {
      look.outlined(palette.panel, palette.line, 7).draw(batch, x, y, getWidth(), getHeight());
    }
    if (enabled && clicks.isOver()) {
      face(batch, palette.hover, x, y);
    }
    if (enabled && clicks.isPressed()) {
      face(batch, palette.hover, x, y);
    }
    ink.set(
        weight == Weight.PRIMARY ? palette.onAccent : on ? palette.accent : palette.text,
        enabled ? 1 : 0.35f);
  }

  private void face(Batch batch, Color colour, float x, float y) {
    look.shapes.round(batch, colour, look.px(7), x, y, getWidth(), getHeight());
  }
}
