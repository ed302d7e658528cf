package org.lifescope.ui.kit;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import java.util.Optional;

/** Covers the whole window and takes all input until it is removed, as a dialog or a menu does. */
public abstract class Modal extends WidgetGroup {
  /** Returns the topmost modal, if there is one. */
  public static Optional<Modal> top(Stage stage) {
    for (int i = stage.getActors().size - 1; i >= 0; i--) {
      if (stage.getActors().get(i) instanceof Modal modal) {
        return Optional.of(modal);
      }
    }
    return Optional.empty();
  }

  /** Makes the window ignore input until the returned modal is removed. */
  public static Modal block(Stage stage) {
    Modal modal =
        new Modal() {
          @Override
          public boolean handleKey(int keycode) {
            return true;
          }

          @Override
          protected void clickedOutside() {}
        };
    modal.setName("blocked");
    modal.cover(stage);
    return modal;
  }

  /** Handles a key. Returns false to pass it on to the text field that has the focus. */
  public boolean handleKey(int keycode) {
    if (keycode == Keys.ESCAPE) {
      remove();
    }
    return keycode == Keys.ESCAPE;
  }

  /** Handles a click that missed the modal's content. */
  protected void clickedOutside() {
    remove();
  }

  protected final void cover(Stage stage) {
    setFillParent(true);
    stage.cancelTouchFocus();
    stage.addActor(this);
    addListener(
        new InputListener() {
          @Override
          public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (event.getTarget() == Modal.this) {
              clickedOutside();
            }
            return false;
          }
        });
  }
}
