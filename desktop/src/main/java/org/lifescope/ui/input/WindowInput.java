package org.lifescope.ui.input;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.DefaultLwjgl3Input;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Window;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWKeyCallback;

/**
 * LibGDX's input, with what it drops from each key event: the modifiers, and the key's label in the
 * layout of that moment. LibGDX queues its events until the next frame, and this class queues a
 * {@link KeyPress} beside each key-down event. {@link Keyboard} takes them in the same order.
 */
public final class WindowInput extends DefaultLwjgl3Input {
  static final Set<Integer> CONTROL_KEYS = Set.of(Keys.CONTROL_LEFT, Keys.CONTROL_RIGHT, Keys.SYM);
  private static final Set<Integer> SHIFT_KEYS = Set.of(Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT);
  private static final int NO_KEY = -1;

  private final Queue<KeyPress> waiting = new ArrayDeque<>();
  private final Set<Integer> held = new HashSet<>();
  private final GLFWKeyCallback callback;
  private KeyPress press = KeyPress.NONE;
  private int pressedKeycode = NO_KEY;

  public WindowInput(Lwjgl3Window window) {
    super(window);
    long handle = window.getWindowHandle();
    GLFWKeyCallback libGdx = Objects.requireNonNull(GLFW.glfwSetKeyCallback(handle, null));
    callback =
        GLFWKeyCallback.create(
            (source, key, scancode, action, modifiers) -> {
              if (action == GLFW.GLFW_PRESS) {
                waiting.add(KeyPress.of(key, modifiers, WindowInput::labelOf, UIUtils.isMac));
              }
              libGdx.invoke(source, key, scancode, action, modifiers);
            });
    GLFW.glfwSetKeyCallback(handle, callback);
  }

  /** Moves on to the next press. It must be called once for each key-down event. */
  KeyPress takePress(int keycode) {
    held.add(keycode);
    pressedKeycode = keycode;
    press = Objects.requireNonNullElse(waiting.poll(), KeyPress.NONE);
    return press;
  }

  /** Returns the press that typed characters belong to. They may arrive after its release. */
  KeyPress latestPress() {
    return press;
  }

  void release(int keycode) {
    held.remove(keycode);
    if (keycode == pressedKeycode) {
      pressedKeycode = NO_KEY;
    }
  }

  void releaseAll() {
    Set.copyOf(held).forEach(this::release);
  }

  /**
   * Answers as of the event that is being handled. LibGDX answers as of the end of its queue, by
   * which time Ctrl may be up again after a quick Ctrl+A.
   */
  @Override
  public boolean isKeyPressed(int keycode) {
    // Under X11 a modifier's own press does not yet carry its bit.
    boolean modifiersKnown =
        pressedKeycode != NO_KEY
            && !CONTROL_KEYS.contains(pressedKeycode)
            && !SHIFT_KEYS.contains(pressedKeycode);
    if (modifiersKnown && CONTROL_KEYS.contains(keycode)) {
      return press.control();
    } else if (modifiersKnown && SHIFT_KEYS.contains(keycode)) {
      return press.shift();
    }
    return held.contains(keycode);
  }

  @Override
  public void dispose() {
    super.dispose();
    callback.free();
  }

  private static String labelOf(int key) {
    boolean printable =
        (key > GLFW.GLFW_KEY_SPACE && key <= GLFW.GLFW_KEY_WORLD_2)
            || (key >= GLFW.GLFW_KEY_KP_0 && key <= GLFW.GLFW_KEY_KP_EQUAL);
    return printable ? Objects.requireNonNullElse(GLFW.glfwGetKeyName(key, 0), "") : "";
  }
}
