package org.lifescope.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;
import org.lifescope.picture.Halos;
import org.lifescope.picture.StatePalette;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;

/** A pattern as a camera sees it, in a texture that is redrawn only when either changes. */
final class RasterTexture implements Disposable {
  private static final int TYPE = GL20.GL_UNSIGNED_BYTE;

  final Raster raster = new Raster();
  final Texture texture =
      new Texture(new GLOnlyTextureData(1, 1, 0, GL20.GL_LUMINANCE, GL20.GL_LUMINANCE, TYPE));

  private ByteBuffer upload = BufferUtils.newByteBuffer(0);
  private @Nullable Pattern pattern;
  private @Nullable Camera camera;
  private @Nullable StatePalette palette;

  /** Draws a byte for each texel, which is its shade. */
  void show(Pattern pattern, Camera camera) {
    show(pattern, camera, null);
  }

  /** Draws four bytes for each texel if there is a palette, which are its colour. */
  void show(Pattern pattern, Camera camera, @Nullable StatePalette palette) {
    if (pattern == this.pattern && camera.equals(this.camera) && palette == this.palette) {
      return;
    }
    this.pattern = pattern;
    this.camera = camera;
    this.palette = palette;
    if (palette == null) {
      raster.draw(pattern, camera);
      Halos.copyWithHalos(raster, camera, emptyUpload(1));
    } else {
      raster.draw(pattern, camera, palette.colours());
      Halos.copyWithHalos(raster, camera, emptyUpload(Integer.BYTES).asIntBuffer());
    }
    int format = palette == null ? GL20.GL_LUMINANCE : GL20.GL_RGBA;
    // A linear filter is only as exact as the graphics card, and can leak into the next pixel.
    TextureFilter filter =
        raster.isAlignedToPixels() ? TextureFilter.Nearest : TextureFilter.Linear;
    texture.setFilter(filter, filter);
    texture.bind();
    Gdx.gl.glTexImage2D(
        GL20.GL_TEXTURE_2D, 0, format, raster.columns(), raster.rows(), 0, format, TYPE, upload);
  }

  boolean hasColours() {
    return palette != null;
  }

  private ByteBuffer emptyUpload(int bytesPerTexel) {
    int bytes = raster.columns() * raster.rows() * bytesPerTexel;
    if (upload.capacity() < bytes) {
      upload = BufferUtils.newByteBuffer(2 * bytes).order(ByteOrder.BIG_ENDIAN);
    }
    return upload.clear();
  }

  @Override
  public void dispose() {
    texture.dispose();
  }
}
