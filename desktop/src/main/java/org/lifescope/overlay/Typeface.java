package org.lifescope.overlay;

import com.badlogic.gdx.graphics.g2d.freetype.FreeType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The font of labels and captions, through FreeType alone, so that it needs no display. Any thread
 * may call.
 */
public final class Typeface {
  private static final String FONT = "/com/formdev/flatlaf/fonts/inter/Inter-SemiBold.otf";

  /** FreeType's mode for a field of distances, which LibGDX has no name for. */
  private static final int RENDER_MODE_SDF = 5;

  /** Keeps the font's bytes for as long as FreeType reads them. */
  private static final ByteBuffer FILE = readFont();

  private static final FreeType.Face FACE = FreeType.initFreeType().newMemoryFace(FILE, 0);
  private static final Map<Integer, Glyph> BY_INDEX = new HashMap<>();
  private static final Map<Integer, Glyph> BY_CHARACTER = new ConcurrentHashMap<>();

  private Typeface() {}

  /** Returns a character's glyph, or an empty box if the font has none. */
  public static Glyph glyphOf(int character) {
    return BY_CHARACTER.computeIfAbsent(character, Typeface::lookUp);
  }

  /** Returns the width of a line as a share of the font's height. */
  public static double widthOf(String line) {
    return line.codePoints().mapToDouble(character -> glyphOf(character).advance()).sum()
        / Glyph.FONT_TEXELS;
  }

  /**
   * Makes the glyphs of ASCII, each of which would otherwise hold up a frame by some milliseconds.
   */
  public static void prepare() {
    IntStream.rangeClosed(' ', '~').forEach(Typeface::glyphOf);
  }

  private static synchronized Glyph lookUp(int character) {
    return BY_INDEX.computeIfAbsent(FACE.getCharIndex(character), Typeface::render);
  }

  private static Glyph render(int index) {
    FACE.setPixelSizes(0, Glyph.FONT_TEXELS);
    FACE.loadGlyph(index, FreeType.FT_LOAD_NO_HINTING);
    FreeType.GlyphSlot slot = FACE.getGlyph();
    // A field is made faster from a bitmap than from the outline.
    slot.renderGlyph(FreeType.FT_RENDER_MODE_NORMAL);
    slot.renderGlyph(RENDER_MODE_SDF);
    FreeType.Bitmap bitmap = slot.getBitmap();
    ByteBuffer field = ByteBuffer.allocate(bitmap.getWidth() * bitmap.getRows());
    for (int row = 0; row < bitmap.getRows(); row++) {
      field.put(
          row * bitmap.getWidth(), bitmap.getBuffer(), row * bitmap.getPitch(), bitmap.getWidth());
    }
    return new Glyph(
        field.asReadOnlyBuffer(),
        bitmap.getWidth(),
        bitmap.getRows(),
        slot.getBitmapLeft(),
        -slot.getBitmapTop(),
        Math.scalb((double) slot.getLinearHoriAdvance(), -16));
  }

  private static ByteBuffer readFont() {
    try (InputStream in = Typeface.class.getResourceAsStream(FONT)) {
      byte[] bytes = Objects.requireNonNull(in, FONT).readAllBytes();
      return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
