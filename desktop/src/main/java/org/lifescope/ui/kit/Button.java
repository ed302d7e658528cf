package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import java.util.Objects;

/** A button for a {@link Choice}. At every frame it asks whether the choice is enabled and on. */
public final class Button extends Table {
  private enum Emphasis {
    QUIET,
    OUTLINED,
    PRIMARY
  }

  private final Skin skin;
  private final Choice choice;
  private final Emphasis emphasis;
  private final Color foreground = new Color();
  private final ClickListener clicks;

  private Button(Skin skin, Choice choice, Emphasis emphasis) {
    this.skin = skin;
    this.choice = choice;
    this.emphasis = emphasis;
    clicks =
        new ClickListener() {
          @Override
          public void clicked(InputEvent event, float x, float y) {
            activate();
          }
        };
    addListener(clicks);
    setTouchable(Touchable.enabled);
    setName(choice.label());
  }

  /** Returns an empty button for the caller to fill. It has no background until pointed at. */
  public static Button blank(Skin skin, Choice choice) {
    return new Button(skin, choice, Emphasis.QUIET);
  }

  /** Returns a square button that shows the icon, and the label and keys as a tooltip. */
  public static Button icon(Skin skin, Choice choice) {
    Button button = blank(skin, choice);
    Icon icon = Objects.requireNonNull(choice.icon());
    button.add(skin.icon(icon, button.foreground)).size(skin.px(32));
    return button.withTooltip();
  }

  public static Button icon(Skin skin, Icon icon, String label, Runnable action) {
    return icon(skin, Choice.of(label, action).withIcon(icon));
  }

  /** Returns an empty button in the accent colour, for the caller to fill. */
  public static Button blankPrimary(Skin skin, Choice choice) {
    return new Button(skin, choice, Emphasis.PRIMARY);
  }

  public static Button quiet(Skin skin, Choice choice) {
    return blank(skin, choice).labelled(skin.fonts.body, 8);
  }

  public static Button outlined(Skin skin, Choice choice) {
    return new Button(skin, choice, Emphasis.OUTLINED).labelled(skin.fonts.body, 12);
  }

  public static Button primary(Skin skin, Choice choice) {
    return blankPrimary(skin, choice).labelled(skin.fonts.strong, 16);
  }

  /** Returns a line of a list: the icon, then the label. */
  public static Button row(Skin skin, Icon icon, String label, Runnable action) {
    Button button = blank(skin, Choice.of(label, action));
    button.add(skin.icon(icon, skin.palette.muted)).size(skin.px(32));
    button.add(skin.body(label).elided()).growX().prefWidth(0).pad(0, skin.px(4), 0, skin.px(8));
    return button;
  }

  /** Does what a click does. */
  public void activate() {
    if (choice.enabled().getAsBoolean()) {
      choice.action().run();
    }
  }

  /** Shows the label and keys when the pointer rests on the button. */
  public Button withTooltip() {
    addListener(new Tooltip(skin, choice));
    return this;
  }

  /** Returns the colour for the button's content, which follows its state. */
  public Color foreground() {
    return foreground;
  }

  private Button labelled(BitmapFont font, float paddingPoints) {
    float padding = skin.px(paddingPoints);
    add(new TextLabel(choice.label(), font, foreground))
        .height(skin.px(32))
        .pad(0, padding, 0, padding);
    return this;
  }

  @Override
  protected void drawBackground(Batch batch, float parentAlpha, float x, float y) {
    Palette palette = skin.palette;
    boolean enabled = choice.enabled().getAsBoolean();
    boolean on = choice.on().getAsBoolean();
    batch.setColor(1, 1, 1, enabled ? 1 : 0.4f);
    if (emphasis == Emphasis.PRIMARY) {
      fill(batch, palette.accent, x, y);
    } else if (on) {
      fill(batch, palette.accentTint, x, y);
    } else if (emphasis == Emphasis.OUTLINED) {
      skin.outlined(palette.panel, palette.line).draw(batch, x, y, getWidth(), getHeight());
    }
    if (enabled && clicks.isOver()) {
      fill(batch, palette.hover, x, y);
    }
    if (enabled && clicks.isPressed()) {
      fill(batch, palette.hover, x, y);
    }
    Color colour =
        emphasis == Emphasis.PRIMARY ? palette.onAccent : on ? palette.accent : palette.text;
    foreground.set(colour, enabled ? 1 : 0.35f);
  }

  private void fill(Batch batch, Color colour, float x, float y) {
    skin.shapes.round(batch, colour, skin.px(Skin.CORNER_POINTS), x, y, getWidth(), getHeight());
  }
}
