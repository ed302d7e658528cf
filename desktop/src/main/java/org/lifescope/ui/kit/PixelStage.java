package org.lifescope.ui.kit;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.ScreenViewport;

/**
 * A stage measured in the screen's pixels, on which the wheel works whatever is under the pointer.
 */
public final class PixelStage extends Stage {
  public PixelStage(Batch batch) {
    super(new ScreenViewport(), batch);
  }

  @Override
  public boolean scrolled(float across, float along) {
    Vector2 pointer = screenToStageCoordinates(new Vector2(Gdx.input.getX(), Gdx.input.getY()));
    setScrollFocus(hit(pointer.x, pointer.y, true));
    return super.scrolled(across, along);
  }
}
