package org.lifescope.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import org.lifescope.overlay.Glyph;

/**
 * A texture of glyphs in equal squares, which is filled as they are needed and starts again when it
 * is full.
 */
final class GlyphAtlas implements Disposable {
  static final int SIDE_TEXELS = 1024;

  /** A larger glyph is cut off. An empty rim of one texel keeps neighbours apart. */
  static final int GLYPH_TEXELS = 71;

  private static final int SQUARE_TEXELS = GLYPH_TEXELS + 2;
  private static final int SQUARES_IN_ROW = SIDE_TEXELS / SQUARE_TEXELS;

  final Texture texture =
      new Texture(
          new GLOnlyTextureData(
              SIDE_TEXELS,
              SIDE_TEXELS,
              0,
              GL20.GL_LUMINANCE,
              GL20.GL_LUMINANCE,
              GL20.GL_UNSIGNED_BYTE));

  private final IdentityHashMap<Glyph, GridPoint2> corners = new IdentityHashMap<>();
  private final ByteBuffer square = BufferUtils.newByteBuffer(SQUARE_TEXELS * SQUARE_TEXELS);

  GlyphAtlas() {
    texture.setFilter(TextureFilter.Linear, TextureFilter.Linear);
  }

  /** Returns where a glyph's field starts. The batch is flushed before any square is used again. */
  GridPoint2 cornerOf(Glyph glyph, Batch batch) {
    if (!corners.containsKey(glyph) && corners.size() == SQUARES_IN_ROW * SQUARES_IN_ROW) {
      batch.flush();
      corners.clear();
    }
    return corners.computeIfAbsent(glyph, added -> upload(added, corners.size()));
  }

  private GridPoint2 upload(Glyph glyph, int index) {
    square.put(0, new byte[square.capacity()]);
    for (int row = 0; row < Math.min(GLYPH_TEXELS, glyph.height()); row++) {
      square.put(
          (row + 1) * SQUARE_TEXELS + 1,
          glyph.field(),
          row * glyph.width(),
          Math.min(GLYPH_TEXELS, glyph.width()));
    }
    int left = index % SQUARES_IN_ROW * SQUARE_TEXELS;
    int top = index / SQUARES_IN_ROW * SQUARE_TEXELS;
    texture.bind();
    Gdx.gl.glPixelStorei(GL20.GL_UNPACK_ALIGNMENT, 1);
    Gdx.gl.glTexSubImage2D(
        GL20.GL_TEXTURE_2D,
        0,
        left,
        top,
        SQUARE_TEXELS,
        SQUARE_TEXELS,
        GL20.GL_LUMINANCE,
        GL20.GL_UNSIGNED_BYTE,
        square);
    return new GridPoint2(left + 1, top + 1);
  }

  @Override
  public void dispose() {
    texture.dispose();
  }
}
