package org.lifescope.ui.input;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Explorer;
import org.lifescope.settings.Setting;
import org.lifescope.ui.commands.Hint;
import org.lifescope.ui.kit.ScrollReader;

/**
 * Passes the mouse's moves, buttons and scrolling over the plane to the explorer. In LibGDX's
 * events, pointer -1 is the mouse moving, as opposed to a button going down or up.
 */
public final class PlaneInput extends InputListener {
  private static final long DOUBLE_CLICK_NANOS = MILLISECONDS.toNanos(400);
  private static final float CLICK_PIXELS = 4;

  private final Actor plane;
  private final Explorer explorer;
  private final ScrollReader scrollReader = new ScrollReader(UIUtils.isMac);
  private final PlaneScroller scroller;
  private boolean dragging;
  private long lastClickNanos;
  private final Vector2 lastClick = new Vector2(Float.NaN, Float.NaN);
  private final Vector2 press = new Vector2();

  public PlaneInput(Actor plane, Explorer explorer, float pixelsPerPoint) {
    this.plane = plane;
    this.explorer = explorer;
    this.scroller = new PlaneScroller(explorer.view(), pixelsPerPoint);
  }

  @Override
  public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
    if (dragging) {
      return false;
    }
    if (button == Buttons.BACK || button == Buttons.FORWARD) {
      Runnable move = button == Buttons.BACK ? explorer.view()::back : explorer.view()::forward;
      move.run();
      return false;
    }
    dragging = true;
    press.set(x, y);
    explorer.pointer().setAdding(UIUtils.shift());
    explorer.pointer().press(x, fromTop(y), button != Buttons.LEFT);
    return true;
  }

  @Override
  public void touchDragged(InputEvent event, float x, float y, int pointer) {
    explorer.pointer().move(x, fromTop(y));
  }

  @Override
  public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
    dragging = false;
    if (event.isTouchFocusCancel()) {
      explorer.pointer().cancel();
    } else {
      explorer.pointer().release(x, fromTop(y));
      if (button == Buttons.LEFT && press.dst(x, y) < CLICK_PIXELS) {
        noteClick();
      }
    }
  }

  private void noteClick() {
    long now = System.nanoTime();
    if (lastClick.dst(press) < CLICK_PIXELS && now - lastClickNanos < DOUBLE_CLICK_NANOS) {
      explorer.pointer().selectObject();
      lastClick.set(Float.NaN, Float.NaN);
    } else {
      lastClick.set(press);
      lastClickNanos = now;
    }
  }

  @Override
  public boolean mouseMoved(InputEvent event, float x, float y) {
    explorer.pointer().move(x, fromTop(y));
    return true;
  }

  @Override
  public void enter(InputEvent event, float x, float y, int pointer, @Nullable Actor from) {
    if (pointer == -1 && !dragging) {
      explorer.pointer().move(x, fromTop(y));
    }
  }

  @Override
  public void exit(InputEvent event, float x, float y, int pointer, @Nullable Actor to) {
    if (pointer == -1) {
      explorer.pointer().exit();
    }
  }

  @Override
  public boolean scrolled(InputEvent event, float x, float y, float right, float down) {
    var scroll = scrollReader.read(right, down, Gdx.input.getCurrentEventTime());
    boolean control = WindowInput.CONTROL_KEYS.stream().anyMatch(Gdx.input::isKeyPressed);
    double scaleBefore = explorer.view().destination().scaleLog2();
    scroller.scroll(scroll, x, fromTop(y), control, explorer.settings().get(Setting.SCROLLING));
    if (explorer.view().destination().scaleLog2() != scaleBefore) {
      Hint.ZOOM.dismiss(explorer.settings());
    }
    return true;
  }

  /** Counts a widget's y from the top, as the camera does. Events name a pixel's top edge. */
  private float fromTop(float y) {
    return plane.getHeight() - y;
  }
}
