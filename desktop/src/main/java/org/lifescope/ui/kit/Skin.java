package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.HorizontalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.utils.Disposable;
import java.util.List;
import java.util.function.Supplier;

/**
 * The colours, fonts and shapes at one screen scale, and a factory of the plain widgets. The stage
 * counts in pixels, so that text and lines are crisp. Sizes are written in points, which {@link
 * #px} converts.
 */
public final class Skin implements Disposable {
  /** The radius of the corners of buttons and fields, in points. */
  static final float CORNER_POINTS = 7;

  public final Palette palette = new Palette();
  public final Fonts fonts;
  public final Shapes shapes;
  private final float scale;

  public Skin(float scale) {
    this.scale = scale;
    fonts = new Fonts(scale);
    shapes = new Shapes(scale);
  }

  /** Returns the number of pixels in a point. */
  public float scale() {
    return scale;
  }

  /** Converts points to whole pixels. */
  public float px(float points) {
    return Math.round(points * scale);
  }

  public TextLabel body(String text) {
    return new TextLabel(text, fonts.body, palette.text);
  }

  public TextLabel strong(String text) {
    return new TextLabel(text, fonts.strong, palette.text);
  }

  public TextLabel title(String text) {
    return new TextLabel(text, fonts.title, palette.text);
  }

  public TextLabel caption(String text) {
    return new TextLabel(text, fonts.small, palette.muted);
  }

  public TextLabel mono(String text) {
    return new TextLabel(text, fonts.mono, palette.text);
  }

  /** Returns a label for a changing number, whose digits all have the same width. */
  public TextLabel counter(Supplier<String> source) {
    return mono("").following(source);
  }

  /** Returns the name of a key, drawn as the key. */
  public Actor keycap(String key) {
    Container<Actor> keycap = new Container<Actor>(caption(key)).background(rounded(palette.hover));
    return keycap.height(px(20)).minWidth(px(8)).pad(0, px(6), 0, px(6));
  }

  public InputField field(String name, Object value) {
    return new InputField(this, name, value.toString());
  }

  public Actor icon(Icon icon, Color colour) {
    return new Image(glyph(icon, colour));
  }

  public Drawable glyph(Icon icon, Color colour) {
    Drawable glyph =
        Drawing.drawable(
            (batch, x, y, width, height) -> {
              batch.setColor(colour);
              fonts.draw(batch, icon, x + width / 2, y + height / 2);
            });
    glyph.setMinSize(px(20), px(20));
    return glyph;
  }

  /** Returns a thin line, which runs whichever way its cell stretches it. */
  public Actor divider() {
    Drawable line = flat(palette.line);
    line.setMinSize(px(1), px(1));
    return new Image(line);
  }

  public Drawable flat(Color colour) {
    return Drawing.drawable(
        (batch, x, y, width, height) -> shapes.fill(batch, colour, x, y, width, height));
  }

  public Drawable rounded(Color colour) {
    return Drawing.drawable(
        (batch, x, y, width, height) ->
            shapes.round(batch, colour, px(CORNER_POINTS), x, y, width, height));
  }

  /** Returns an empty panel with a shadow. Clicks on it do not reach the plane below. */
  public Table panel() {
    Drawable background = outlined(palette.panel, palette.line, 10);
    Table panel = new Table();
    panel.setBackground(
        Drawing.drawable(
            (batch, x, y, width, height) -> {
              shapes.shadow(batch, palette.shadow, x, y, width, height);
              background.draw(batch, x, y, width, height);
            }));
    panel.setTouchable(Touchable.enabled);
    return panel;
  }

  /** Returns a row that breaks onto further lines when it runs out of width. */
  public Actor flow(float gapPoints, List<? extends Actor> widgets) {
    HorizontalGroup row = new HorizontalGroup().wrap().left().rowLeft();
    widgets.forEach(row::addActor);
    return row.space(px(gapPoints)).wrapSpace(px(gapPoints));
  }

  public Drawable outlined(Color fill, Color outline) {
    return outlined(fill, outline, CORNER_POINTS);
  }

  private Drawable outlined(Color fill, Color outline, float radiusPoints) {
    float radius = px(radiusPoints);
    float edge = px(1);
    return Drawing.drawable(
        (batch, x, y, width, height) -> {
          shapes.round(batch, outline, radius, x, y, width, height);
          shapes.round(
              batch, fill, radius - edge, x + edge, y + edge, width - 2 * edge, height - 2 * edge);
        });
  }

  @Override
  public void dispose() {
    fonts.dispose();
    shapes.dispose();
  }
}
