package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.ui.TextField.TextFieldStyle;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.lifescope.format.Counts;

/** A one-line text field. Its name is also the hint that it shows while it is empty. */
public final class InputField extends TextField {
  private static final int MAX_CHARS = 10_000;
  private static final Pattern SUPERSCRIPTS = Pattern.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+");

  private final Skin skin;

  InputField(Skin skin, String name, String text) {
    super(text, style(skin));
    this.skin = skin;
    setMessageText(name);
    setName(name);
    setMaxLength(MAX_CHARS);
    setOnlyFontChars(false);
  }

  public String strippedText() {
    return getText().strip();
  }

  /** Reads a number such as -20 or 2^100, or throws {@link IllegalArgumentException}. */
  public BigInteger number() {
    return Counts.parseSigned(withPlainPowers(getText()));
  }

  /** Reads a number, and throws {@link IllegalArgumentException} if it is out of range. */
  public long numberBetween(long min, long max) {
    BigInteger number = number();
    if (number.bitLength() >= Long.SIZE || number.longValue() < min || number.longValue() > max) {
      throw new IllegalArgumentException(getName() + " must be from " + min + " to " + max);
    }
    return number.longValue();
  }

  /**
   * Spells superscripts with a caret. Where ^ is a dead key, as in French and German layouts, X11
   * turns the keys of 2^100 into 2¹00.
   */
  public static String withPlainPowers(String text) {
    return SUPERSCRIPTS
        .matcher(text)
        .replaceAll(digits -> "^" + Normalizer.normalize(digits.group(), Normalizer.Form.NFKC));
  }

  /** Keeps the hint in an empty field that has the focus, where LibGDX would hide it. */
  @Override
  public void draw(Batch batch, float parentAlpha) {
    super.draw(batch, parentAlpha);
    if (getText().isEmpty() && hasKeyboardFocus()) {
      BitmapFont font = skin.fonts.body;
      font.setColor(skin.palette.muted);
      float y = getY() + getTextY(font, getStyle().background);
      drawMessageText(batch, font, getX() + skin.px(12), y, getWidth() - skin.px(22));
    }
  }

  private static TextFieldStyle style(Skin skin) {
    TextFieldStyle style = new TextFieldStyle();
    style.font = skin.fonts.body;
    style.fontColor = skin.palette.text;
    style.messageFontColor = skin.palette.muted;
    style.cursor = skin.flat(skin.palette.accent);
    style.cursor.setMinWidth(skin.px(1));
    style.selection = skin.flat(skin.palette.accentTint);
    style.background = background(skin, skin.palette.line);
    style.focusedBackground = background(skin, skin.palette.accent);
    return style;
  }

  private static Drawable background(Skin skin, Color outline) {
    Drawable background = skin.outlined(skin.palette.field, outline);
    background.setPadding(0, skin.px(10), 0, skin.px(10));
    background.setMinHeight(skin.px(34));
    return background;
  }
}
