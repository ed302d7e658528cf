package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;

/** Paints a rectangle of the screen. */
@FunctionalInterface
public interface Painter {
  void paint(Batch batch, float x, float y, float width, float height);

  /** Turns a painter into a background or an image. */
  static Drawable drawable(Painter painter) {
    return new BaseDrawable() {
      @Override
      public void draw(Batch batch, float x, float y, float width, float height) {
        painter.paint(batch, x, y, width, height);
      }
    };
  }
}
