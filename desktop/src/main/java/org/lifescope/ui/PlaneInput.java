package org.lifescope.ui;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Explorer;

/** Passes the mouse and fingers on the plane to the explorer. Two fingers pan and pinch. */
final class PlaneInput extends InputListener {
  private static final double ZOOM_LOG2_PER_NOTCH = 0.5;
  private static final double PAN_PIXELS_PER_NOTCH = 60;

  private final Actor plane;
  private final Explorer explorer;
  private final Map<Integer, Vector2> fingers = new HashMap<>();
  private boolean pinching;

  PlaneInput(Actor plane, Explorer explorer) {
    this.plane = plane;
    this.explorer = explorer;
  }

  @Override
  public boolean touchDown(InputEvent event, float x, float y, int finger, int button) {
    if (fingers.size() == 2 || fingers.containsKey(finger)) {
      return false;
    }
    fingers.put(finger, new Vector2(x, down(y)));
    pinching = fingers.size() == 2;
    if (pinching) {
      explorer.pointer().cancel();
    } else {
      explorer.pointer().press(x, down(y), button != Buttons.LEFT);
    }
    return true;
  }

  @Override
  public void touchDragged(InputEvent event, float x, float y, int finger) {
    Vector2 to = new Vector2(x, down(y));
    Vector2 from = fingers.replace(finger, to);
    if (!pinching) {
      explorer.pointer().move(to.x, to.y);
    } else if (from != null) {
      fingers.values().stream()
          .filter(other -> other != to)
          .forEach(other -> pinch(other, from, to));
    }
  }

  @Override
  public void touchUp(InputEvent event, float x, float y, int finger, int button) {
    fingers.remove(finger);
    if (event.isTouchFocusCancel()) {
      explorer.pointer().cancel();
    } else if (!pinching) {
      explorer.pointer().release(x, down(y));
    }
  }

  @Override
  public boolean mouseMoved(InputEvent event, float x, float y) {
    explorer.pointer().move(x, down(y));
    return true;
  }

  @Override
  public void enter(InputEvent event, float x, float y, int finger, @Nullable Actor from) {
    if (finger == -1 && fingers.isEmpty()) {
      explorer.pointer().move(x, down(y));
    }
  }

  @Override
  public void exit(InputEvent event, float x, float y, int finger, @Nullable Actor to) {
    if (finger == -1) {
      explorer.pointer().exit();
    }
  }

  @Override
  public boolean scrolled(InputEvent event, float x, float y, float across, float along) {
    if (Math.abs(across) > Math.abs(along)) {
      explorer.view().glide(-across * PAN_PIXELS_PER_NOTCH, 0);
    } else {
      explorer.view().zoomAt(x, down(y), -along * ZOOM_LOG2_PER_NOTCH);
    }
    return true;
  }

  private void pinch(Vector2 still, Vector2 from, Vector2 to) {
    explorer.view().pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    float spread = Math.max(1, still.dst(to)) / Math.max(1, still.dst(from));
    explorer.view().pinch((still.x + to.x) / 2, (still.y + to.y) / 2, MathUtils.log2(spread));
  }

  /** Counts a widget's y from the top, as the camera does. Events name a pixel's top edge. */
  private float down(float y) {
    return plane.getHeight() - y;
  }
}
