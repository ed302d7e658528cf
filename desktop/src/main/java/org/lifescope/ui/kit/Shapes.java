package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rectangles, rounded or not, and their shadows, made at the screen's real pixel size. */
public final class Shapes implements Disposable {
  private final Map<Integer, NinePatch> roundedByRadius = new HashMap<>();
  private final List<Texture> textures = new ArrayList<>();
  private final Texture white;
  private final NinePatch shadow;
  private final int blur;

  Shapes(float scale) {
    white = disc(0, 1).getTexture();
    blur = Math.round(24 * scale);
    shadow = disc(blur, blur);
  }

  /** Fills a rectangle, fading it by the batch's alpha. */
  public void fill(Batch batch, Color colour, float x, float y, float width, float height) {
    float before = tint(batch, colour);
    batch.draw(white, x, y, width, height);
    batch.setPackedColor(before);
  }

  /** Fills a rounded rectangle, fading it by the batch's alpha. */
  public void round(
      Batch batch, Color colour, float radius, float x, float y, float width, float height) {
    int fitting = (int) Math.min(radius, Math.min(width, height) / 2);
    float before = tint(batch, colour);
    roundedByRadius
        .computeIfAbsent(Math.max(0, fitting), r -> disc(r, 1))
        .draw(batch, x, y, width, height);
    batch.setPackedColor(before);
  }

  void shadow(Batch batch, Color colour, float x, float y, float width, float height) {
    float before = tint(batch, colour);
    shadow.draw(batch, x - blur * 0.6f, y - blur * 0.8f, width + blur * 1.2f, height + blur * 1.2f);
    batch.setPackedColor(before);
  }

  private static float tint(Batch batch, Color colour) {
    float before = batch.getPackedColor();
    batch.setColor(colour.r, colour.g, colour.b, colour.a * batch.getColor().a);
    return before;
  }

  /** Makes a white disc whose rim fades over {@code softness} pixels and whose middle stretches. */
  private NinePatch disc(int radius, int softness) {
    int size = 2 * radius + 1;
    Pixmap pixmap = new Pixmap(size, size, Pixmap.Format.RGBA8888);
    pixmap.setBlending(Pixmap.Blending.None);
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        double distance =
            Math.hypot(
                Math.max(0, Math.abs(x - radius) - 0.5), Math.max(0, Math.abs(y - radius) - 0.5));
        float cover =
            distance == 0 ? 1 : MathUtils.clamp((float) (radius + 0.5 - distance) / softness, 0, 1);
        pixmap.drawPixel(x, y, Color.rgba8888(1, 1, 1, softness > 1 ? cover * cover : cover));
      }
    }
    Texture texture = new Texture(pixmap);
    pixmap.dispose();
    textures.add(texture);
    return new NinePatch(texture, radius, radius, radius, radius);
  }

  @Override
  public void dispose() {
    textures.forEach(Texture::dispose);
  }
}
