package org.lifescope.ui.kit;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFont.Glyph;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator.FreeTypeBitmapFontData;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator.FreeTypeFontParameter;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator.Hinting;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayDeque;
import java.util.Deque;

/** Text and icons, rendered by FreeType at the screen's real pixel size. */
public final class Fonts implements Disposable {
  private static final String INTER = "com/formdev/flatlaf/fonts/inter/Inter-";
  private static final String MONO =
      "com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-Regular.ttf";

  public final BitmapFont body;
  public final BitmapFont small;
  public final BitmapFont strong;
  public final BitmapFont title;

  /** For counters, which would jitter if their digits differed in width. */
  public final BitmapFont mono;

  private final BitmapFont icons;
  private final Deque<Disposable> owned = new ArrayDeque<>();

  Fonts(float scale) {
    body = text(INTER + "Regular.otf", 13 * scale);
    small = text(INTER + "Regular.otf", 12 * scale);
    strong = text(INTER + "SemiBold.otf", 13 * scale);
    title = text(INTER + "SemiBold.otf", 16 * scale);
    mono = text(MONO, 12 * scale);
    icons = icons(18 * scale);
  }

  /** Draws an icon in the batch's colour, centred by its own bounds on whole pixels. */
  void draw(Batch batch, Icon icon, float centreX, float centreY) {
    Glyph glyph = icons.getData().getGlyph(icon.glyph);
    Texture page = icons.getRegion(glyph.page).getTexture();
    int x = Math.round(centreX - glyph.width / 2f);
    int y = Math.round(centreY - glyph.height / 2f);
    batch.draw(page, x, y, glyph.width, glyph.height, glyph.u, glyph.v, glyph.u2, glyph.v2);
  }

  private BitmapFont text(String file, float pixels) {
    FreeTypeFontParameter parameter = new FreeTypeFontParameter();
    parameter.incremental = true;
    parameter.characters = "\0 xHM";
    parameter.hinting = Hinting.AutoSlight;
    BitmapFont font = generate(file, pixels, parameter, new FreeTypeBitmapFontData());
    // Measuring the rendered capital, not the outline, puts all the fonts on one baseline.
    Glyph capital = font.getData().getGlyph('H');
    font.getData().capHeight = capital.height;
    font.getData().ascent = -(capital.yoffset + capital.height);
    font.getData().setLineHeight(Math.round(pixels * 1.45f));
    return font;
  }

  private BitmapFont icons(float pixels) {
    FreeTypeFontParameter parameter = new FreeTypeFontParameter();
    parameter.characters = "";
    for (Icon icon : Icon.values()) {
      parameter.characters += icon.glyph;
    }
    parameter.hinting = Hinting.None;
    FreeTypeBitmapFontData data = new FreeTypeBitmapFontData();
    // The generator insists on measuring letters, of which this font has none.
    data.xChars = new char[] {Icon.INFO.glyph};
    data.capChars = data.xChars;
    return generate("assets/fonts/lucide.ttf", pixels, parameter, data);
  }

  private BitmapFont generate(
      String file, float pixels, FreeTypeFontParameter parameter, FreeTypeBitmapFontData data) {
    parameter.size = Math.round(pixels);
    parameter.renderCount = 1;
    parameter.gamma = 0.9f;
    FreeTypeFontGenerator generator = new FreeTypeFontGenerator(Gdx.files.classpath(file));
    BitmapFont font = generator.generateFont(parameter, data);
    owned.push(generator);
    owned.push(font);
    return font;
  }

  @Override
  public void dispose() {
    owned.forEach(Disposable::dispose);
  }
}
