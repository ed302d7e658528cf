package org.lifescope.ui.input;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.ScreenViewport;

/** A stage that counts in pixels, and sends scrolling to the widget under the pointer. */
public final class PixelStage extends Stage {
  public PixelStage(Batch batch) {
    super(new ScreenViewport(), batch);
  }

  @Override
  public boolean scrolled(float right, float down) {
    Vector2 pointer = screenToStageCoordinates(new Vector2(Gdx.input.getX(), Gdx.input.getY()));
    setScrollFocus(hit(pointer.x, pointer.y, true));
    return super.scrolled(right, down);
  }
}
