package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;

/** Draws into a rectangle of the screen, given in pixels from its bottom-left corner. */
@FunctionalInterface
public interface Drawing {
  void draw(Batch batch, float x, float y, float width, float height);

  /** Wraps a drawing for use as a widget's background. */
  static Drawable drawable(Drawing drawing) {
    return new BaseDrawable() {
      @Override
      public void draw(Batch batch, float x, float y, float width, float height) {
        drawing.draw(batch, x, y, width, height);
      }
    };
  }

  /** Wraps a drawing as a widget of its own. */
  static Actor image(Drawing drawing) {
    return new Image(drawable(drawing));
  }
}
