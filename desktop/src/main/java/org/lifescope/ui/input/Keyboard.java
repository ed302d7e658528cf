package org.lifescope.ui.input;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Timer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Pointer;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.kit.Modal;
import org.lifescope.ui.kit.RenderTimer;

/**
 * Turns key events into commands, or passes them to the sheet or menu that is open. Letters and
 * signs act when they are typed, so they repeat while held. {@link KeyPress} applies the layout.
 */
public final class Keyboard extends InputAdapter {
  private static final Set<Integer> ARROWS = Set.of(Keys.LEFT, Keys.RIGHT, Keys.UP, Keys.DOWN);
  private static final float REPEAT_DELAY_SECONDS = 0.3f;
  private static final float REPEAT_SECONDS = 0.06f;

  private final WindowInput input = (WindowInput) Gdx.input;
  private final Stage stage;
  private final Supplier<Pointer> pointer;
  private final Consumer<Command> perform;
  private Timer.@Nullable Task arrowRepeat;

  public Keyboard(Stage stage, Supplier<Pointer> pointer, Consumer<Command> perform) {
    this.stage = stage;
    this.pointer = pointer;
    this.perform = perform;
  }

  /** Forgets the held keys, whose release another window will get. */
  public void releaseAll() {
    input.releaseAll();
    stopRepeating();
  }

  @Override
  public boolean keyDown(int keycode) {
    KeyPress press = input.takePress(keycode);
    Optional<Modal> modal = Modal.top(stage);
    if (modal.isPresent()) {
      if (!modal.get().handleKey(keycode)) {
        stage.keyDown(press.keycodeInLayout(keycode));
      }
    } else if (ARROWS.contains(keycode) && press.alt()) {
      performKey(List.of("Alt+" + Keys.toString(keycode)));
    } else if (ARROWS.contains(keycode)) {
      Runnable move =
          () -> performKey(List.of((press.shift() ? "Shift+" : "") + Keys.toString(keycode)));
      stopRepeating();
      move.run();
      arrowRepeat = RenderTimer.repeat(REPEAT_DELAY_SECONDS, REPEAT_SECONDS, move);
    } else {
      performKey(press.namesWhenPressed(keycode));
    }
    return true;
  }

  @Override
  public boolean keyUp(int keycode) {
    input.release(keycode);
    if (ARROWS.stream().noneMatch(input::isKeyPressed)) {
      stopRepeating();
    }
    return false;
  }

  @Override
  public boolean keyTyped(char character) {
    if (Modal.top(stage).isPresent()) {
      return false;
    }
    performKey(input.latestPress().namesWhenTyped(character));
    return true;
  }

  private void performKey(List<String> names) {
    boolean hasPart =
        pointer.get().selection() != null
            || pointer.get().preview() != null
            || pointer.get().annotation() != null;
    Command.forKey(names, hasPart).ifPresent(perform);
  }

  private void stopRepeating() {
    if (arrowRepeat != null) {
      arrowRepeat.cancel();
    }
  }
}
