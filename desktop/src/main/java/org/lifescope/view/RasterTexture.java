package org.lifescope.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;
import org.lifescope.picture.Halos;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;

/** A pattern as a camera sees it, in a texture that is redrawn only when either changes. */
final class RasterTexture implements Disposable {
  // A texel is one byte, the shade of its part of the plane.
  private static final int FORMAT = GL20.GL_LUMINANCE;
  private static final int TYPE = GL20.GL_UNSIGNED_BYTE;

  final Raster raster = new Raster();
  final Texture texture = new Texture(new GLOnlyTextureData(1, 1, 0, FORMAT, FORMAT, TYPE));

  private ByteBuffer upload = BufferUtils.newByteBuffer(0);
  private @Nullable Pattern pattern;
  private @Nullable Camera camera;

  void show(Pattern pattern, Camera camera) {
    if (pattern == this.pattern && camera.equals(this.camera)) {
      return;
    }
    this.pattern = pattern;
    this.camera = camera;
    raster.draw(pattern, camera);
    int texels = raster.columns() * raster.rows();
    if (upload.capacity() < texels) {
      upload = BufferUtils.newByteBuffer(2 * texels);
    }
    Halos.copyWithHalos(raster, camera, upload);
    // A linear filter is only as exact as the graphics card, and can leak into the next pixel.
    TextureFilter filter =
        raster.isAlignedToPixels() ? TextureFilter.Nearest : TextureFilter.Linear;
    texture.setFilter(filter, filter);
    texture.bind();
    Gdx.gl.glTexImage2D(
        GL20.GL_TEXTURE_2D, 0, FORMAT, raster.columns(), raster.rows(), 0, FORMAT, TYPE, upload);
  }

  @Override
  public void dispose() {
    texture.dispose();
  }
}
