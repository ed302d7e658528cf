package org.lifescope.ui;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Timer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.ui.kit.Later;
import org.lifescope.ui.kit.Overlay;

/**
 * Turns key events into commands, or passes them to the sheet or menu that is open. Letters and
 * signs act when they are typed, so they repeat while held. {@link KeyPress} applies the layout.
 */
final class Keyboard extends InputAdapter {
  private static final Set<Integer> ARROWS = Set.of(Keys.LEFT, Keys.RIGHT, Keys.UP, Keys.DOWN);

  private final WindowInput input;
  private final Stage stage;
  private final BooleanSupplier hasSelection;
  private final Consumer<Command> perform;
  private Timer.@Nullable Task repeating;

  Keyboard(
      WindowInput input, Stage stage, BooleanSupplier hasSelection, Consumer<Command> perform) {
    this.input = input;
    this.stage = stage;
    this.hasSelection = hasSelection;
    this.perform = perform;
  }

  /** Forgets the held keys, whose release another window will get. */
  void releaseAll() {
    input.releaseAll();
    stopRepeating();
  }

  @Override
  public boolean keyDown(int keycode) {
    KeyPress press = input.takePress(keycode);
    Optional<Overlay> overlay = Overlay.top(stage);
    if (overlay.isPresent()) {
      if (!overlay.get().press(keycode)) {
        stage.keyDown(press.keycodeInLayout(keycode));
      }
    } else if (ARROWS.contains(keycode)) {
      List<String> arrow = List.of(Keys.toString(keycode));
      stopRepeating();
      fire(arrow);
      repeating = Later.repeat(0.3f, 0.06f, () -> fire(arrow));
    } else {
      fire(press.namesWhenPressed(keycode));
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
    if (Overlay.top(stage).isPresent()) {
      return false;
    }
    fire(input.latestPress().namesWhenTyped(character));
    return true;
  }

  private void fire(List<String> names) {
    Command.forKey(names, hasSelection.getAsBoolean()).ifPresent(perform);
  }

  private void stopRepeating() {
    if (repeating != null) {
      repeating.cancel();
    }
  }
}
