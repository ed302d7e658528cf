package org.lifescope.ui.kit;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.HorizontalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane.ScrollPaneStyle;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.ui.TextField.TextFieldStyle;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import com.badlogic.gdx.utils.Disposable;
import java.util.List;

/** The skin: colours, fonts and shapes at one screen scale, and the plain widgets made of them. */
public final class Look implements Disposable {
  private static final int LONGEST_FIELD = 10_000;

  public final Palette palette = new Palette();
  public final Fonts fonts;
  public final Shapes shapes;
  private final float scale;

  public Look(float scale) {
    this.scale = scale;
    fonts = new Fonts(scale);
    shapes = new Shapes(scale);
  }

  /** Returns the pixels to a point. */
  public float scale() {
    return scale;
  }

  /** Converts points, in which all sizes are written, to whole pixels. */
  public float px(float points) {
    return Math.round(points * scale);
  }

  public Text body(String text) {
    return new Text(text, fonts.body, palette.text);
  }

  public Text strong(String text) {
    return new Text(text, fonts.strong, palette.text);
  }

  public Text title(String text) {
    return new Text(text, fonts.title, palette.text);
  }

  public Text caption(String text) {
    return new Text(text, fonts.small, palette.muted);
  }

  public Text mono(String text) {
    return new Text(text, fonts.mono, palette.text);
  }

  public Actor icon(Icon icon, Color colour) {
    return new Image(glyph(icon, colour));
  }

  public Drawable glyph(Icon icon, Color colour) {
    Drawable glyph =
        Painter.drawable(
            (batch, x, y, width, height) -> {
              batch.setColor(colour);
              fonts.draw(batch, icon, x + width / 2, y + height / 2);
            });
    glyph.setMinWidth(px(20));
    glyph.setMinHeight(px(20));
    return glyph;
  }

  /** Returns a hairline, which runs whichever way its cell stretches it. */
  public Actor hairline() {
    Drawable line = flat(palette.line);
    line.setMinWidth(px(1));
    line.setMinHeight(px(1));
    return new Image(line);
  }

  public Drawable flat(Color colour) {
    return Painter.drawable(
        (batch, x, y, width, height) -> shapes.fill(batch, colour, x, y, width, height));
  }

  public Drawable rounded(Color colour) {
    return Painter.drawable(
        (batch, x, y, width, height) -> shapes.round(batch, colour, px(7), x, y, width, height));
  }

  /** Returns an empty panel that floats above the plane and keeps clicks from it. */
  public Table panel() {
    Drawable face = outlined(palette.panel, palette.line, 10);
    Table panel = new Table();
    panel.setBackground(
        Painter.drawable(
            (batch, x, y, width, height) -> {
              shapes.shadow(batch, palette.shadow, x, y, width, height);
              face.draw(batch, x, y, width, height);
            }));
    panel.setTouchable(Touchable.enabled);
    return panel;
  }

  /** Returns a one-line text field, named by its hint. */
  public TextField field(String text, String hint) {
    Drawable cursor = flat(palette.accent);
    cursor.setMinWidth(px(1));
    TextFieldStyle style =
        new TextFieldStyle(
            fonts.body, palette.text, cursor, flat(palette.accentWash), fieldFace(palette.line));
    style.focusedBackground = fieldFace(palette.accent);
    style.messageFontColor = palette.muted;
    TextField field =
        new TextField(text, style) {
          /** Keeps the hint in an empty field even while it has the focus. */
          @Override
          public void draw(Batch batch, float parentAlpha) {
            super.draw(batch, parentAlpha);
            if (getText().isEmpty() && hasKeyboardFocus()) {
              fonts.body.setColor(palette.muted);
              drawMessageText(
                  batch,
                  fonts.body,
                  getX() + px(12),
                  getY() + getTextY(fonts.body, style.background),
                  getWidth() - px(22));
            }
          }
        };
    field.setMessageText(hint);
    field.setName(hint);
    field.setMaxLength(LONGEST_FIELD);
    field.setOnlyFontChars(false);
    return field;
  }

  /** Lets content that is too tall scroll, by wheel or trackpad while the pointer is over it. */
  public ScrollPane scroll(Actor content) {
    ScrollPaneStyle style = new ScrollPaneStyle();
    style.vScrollKnob =
        Painter.drawable(
            (batch, x, y, width, height) ->
                shapes.round(batch, palette.line, px(3), x + px(3), y, px(5), height));
    style.vScrollKnob.setMinWidth(px(11));
    style.vScrollKnob.setMinHeight(px(32));
    ScrollPane pane =
        new ScrollPane(content, style) {
          /** Replaces LibGDX's listener, which takes every amount for a number of notches. */
          @Override
          protected void addScrollListener() {
            ScrollReader scrolls = new ScrollReader(UIUtils.isMac);
            addListener(
                new InputListener() {
                  @Override
                  public boolean scrolled(
                      InputEvent event, float x, float y, float across, float along) {
                    double points =
                        scrolls.read(across, along, Gdx.input.getCurrentEventTime()).down();
                    setScrollY(getScrollY() + (float) points * scale());
                    event.stop();
                    return true;
                  }
                });
          }
        };
    pane.setScrollingDisabled(true, false);
    pane.setFadeScrollBars(false);
    pane.setScrollbarsOnTop(true);
    pane.setOverscroll(false, false);
    return pane;
  }

  /** Returns a row that breaks onto further lines when it runs out of width. */
  public HorizontalGroup flow(float gapPoints) {
    return new HorizontalGroup()
        .wrap()
        .left()
        .rowLeft()
        .space(px(gapPoints))
        .wrapSpace(px(Math.min(6, gapPoints)));
  }

  /** Returns a row of options, of which the current one is lit. */
  public Actor options(List<Choice> choices) {
    HorizontalGroup row = flow(6);
    choices.forEach(choice -> row.addActor(Button.outlined(this, choice)));
    return row;
  }

  public Drawable outlined(Color face, Color outline, float radiusPoints) {
    float edge = px(1);
    return Painter.drawable(
        (batch, x, y, width, height) -> {
          shapes.round(batch, outline, px(radiusPoints), x, y, width, height);
          shapes.round(
              batch,
              face,
              px(radiusPoints) - edge,
              x + edge,
              y + edge,
              width - 2 * edge,
              height - 2 * edge);
        });
  }

  private Drawable fieldFace(Color outline) {
    Drawable face = outlined(palette.well, outline, 7);
    face.setPadding(0, px(10), 0, px(10));
    face.setMinHeight(px(34));
    return face;
  }

  @Override
  public void dispose() {
    fonts.dispose();
    shapes.dispose();
  }
}
