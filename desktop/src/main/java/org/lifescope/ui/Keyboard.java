package org.lifescope.ui;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Timer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.ui.kit.Later;
import org.lifescope.ui.kit.Overlay;
import org.lwjgl.glfw.GLFW;

/**
 * Turns key events into commands, unless a sheet or a menu is open. Letters and signs go by the
 * character typed, so they follow the keyboard's layout and repeat while held.
 */
final class Keyboard extends InputAdapter {
  private static final Map<Integer, String> PRESSED =
      Map.ofEntries(
          Map.entry(Keys.ENTER, "Enter"),
          Map.entry(Keys.NUMPAD_ENTER, "Enter"),
          Map.entry(Keys.ESCAPE, "Esc"),
          Map.entry(Keys.FORWARD_DEL, "Del"));
  private static final Map<Character, String> TYPED =
      Map.of(' ', "Space", '\t', "Tab", '\b', "Backspace");
  private static final Set<Integer> ARROWS = Set.of(Keys.LEFT, Keys.RIGHT, Keys.UP, Keys.DOWN);

  private final Stage stage;
  private final Consumer<Command> perform;

  // LibGDX polls the modifiers, so it misses those of a quick press.
  private final Set<Integer> held = new HashSet<>();
  private Timer.@Nullable Task repeating;

  Keyboard(Stage stage, Consumer<Command> perform) {
    this.stage = stage;
    this.perform = perform;
  }

  /** Forgets the held keys, whose release another window will get. */
  void releaseAll() {
    held.clear();
    stopRepeating();
  }

  @Override
  public boolean keyDown(int keycode) {
    held.add(keycode);
    Optional<Overlay> overlay = Overlay.top(stage);
    if (overlay.isPresent()) {
      return overlay.get().press(keycode);
    }
    if (ARROWS.contains(keycode)) {
      stopRepeating();
      fire(Keys.toString(keycode));
      repeating = Later.repeat(0.3f, 0.06f, () -> fire(Keys.toString(keycode)));
    } else if (PRESSED.containsKey(keycode)) {
      fire(modifiers() + PRESSED.get(keycode));
    } else if (control() || (keycode >= Keys.F1 && keycode <= Keys.F12)) {
      fire(modifiers() + nameInLayout(keycode));
    }
    return true;
  }

  @Override
  public boolean keyUp(int keycode) {
    held.remove(keycode);
    if (ARROWS.stream().noneMatch(held::contains)) {
      stopRepeating();
    }
    return false;
  }

  @Override
  public boolean keyTyped(char character) {
    if (Overlay.top(stage).isPresent()) {
      return false;
    }
    if (TYPED.containsKey(character)) {
      fire(modifiers() + TYPED.get(character));
    } else if (!Character.isLetter(character)) {
      fire(String.valueOf(character));
    } else if (!control()) {
      fire(modifiers() + Character.toUpperCase(character));
    }
    return true;
  }

  private void fire(String key) {
    Command.forKey(key).ifPresent(perform);
  }

  private void stopRepeating() {
    if (repeating != null) {
      repeating.cancel();
    }
  }

  private String modifiers() {
    return (control() ? "Ctrl+" : "")
        + (held.contains(Keys.SHIFT_LEFT) || held.contains(Keys.SHIFT_RIGHT) ? "Shift+" : "");
  }

  private boolean control() {
    // Windows reports AltGr as Ctrl with the right Alt.
    return Machine.isMac()
        ? held.contains(Keys.SYM)
        : (held.contains(Keys.CONTROL_LEFT) || held.contains(Keys.CONTROL_RIGHT))
            && !held.contains(Keys.ALT_RIGHT);
  }

  /**
   * Key codes are places on a US keyboard. This returns the Latin letter that the user has there.
   */
  private static String nameInLayout(int keycode) {
    String letter =
        keycode < Keys.A || keycode > Keys.Z
            ? null
            : GLFW.glfwGetKeyName(GLFW.GLFW_KEY_A + keycode - Keys.A, 0);
    return letter != null && letter.matches("[a-z]")
        ? letter.toUpperCase(Locale.ROOT)
        : String.valueOf(Keys.toString(keycode));
  }
}
