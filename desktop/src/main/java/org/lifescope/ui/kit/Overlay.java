package org.lifescope.ui.kit;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import java.util.Optional;

/** A layer over the whole window that takes all input until it is dismissed. */
public abstract class Overlay extends WidgetGroup {
  /** Returns the topmost overlay, if there is one. */
  public static Optional<Overlay> top(Stage stage) {
    for (int i = stage.getActors().size - 1; i >= 0; i--) {
      if (stage.getActors().get(i) instanceof Overlay overlay) {
        return Optional.of(overlay);
      }
    }
    return Optional.empty();
  }

  /** Makes the window deaf until the returned overlay is removed. */
  public static Overlay block(Stage stage) {
    Overlay overlay =
        new Overlay() {
          @Override
          public boolean press(int keycode) {
            return true;
          }

          @Override
          void clickedOutside() {}
        };
    overlay.setName("blocked");
    overlay.cover(stage);
    return overlay;
  }

  /** Answers a key, and tells whether that was all to be done with it. */
  public boolean press(int keycode) {
    if (keycode == Keys.ESCAPE) {
      remove();
    }
    return keycode == Keys.ESCAPE;
  }

  /** Answers a click that missed the overlay's content. */
  abstract void clickedOutside();

  final void cover(Stage stage) {
    setFillParent(true);
    stage.cancelTouchFocus();
    stage.addActor(this);
    addListener(
        new InputListener() {
          @Override
          public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (event.getTarget() == Overlay.this) {
              clickedOutside();
            }
            return false;
          }
        });
  }
}
