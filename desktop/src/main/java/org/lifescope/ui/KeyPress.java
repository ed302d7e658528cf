package org.lifescope.ui;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;

import com.badlogic.gdx.Input.Keys;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One press of a key, and what it means in the user's layout. Keys are named as in {@link Command}.
 *
 * <p>A key means what the layout puts on it. Its place on a US keyboard counts only for what a
 * layout lacks: the Latin letters and signs on a Russian one, and the bare digits on a French one.
 *
 * @param usLabel what a US keyboard types at this place, or "" if that is no letter, digit or sign
 * @param label what the layout types there with no modifier, or ""
 * @param latin whether the layout has Latin letters
 * @param control whether Ctrl is held, or on a Mac Cmd
 */
record KeyPress(String usLabel, String label, boolean latin, boolean control, boolean shift) {
  /** Stands for the latest press until there has been one. */
  static final KeyPress NONE = new KeyPress("", "", true, false, false);

  private static final String US_SIGNS = "`1234567890-=[]\\;',./";
  private static final String US_SHIFTED_SIGNS = "~!@#$%^&*()_+{}|:\"<>?";

  /** The keys that act when pressed, and so do not repeat. */
  private static final Map<Integer, String> PRESSED =
      Map.ofEntries(
          Map.entry(Keys.ENTER, "Enter"),
          Map.entry(Keys.NUMPAD_ENTER, "Enter"),
          Map.entry(Keys.ESCAPE, "Esc"),
          Map.entry(Keys.FORWARD_DEL, "Del"));

  private static final Map<Character, String> TYPED =
      Map.of(' ', "Space", '\t', "Tab", '\b', "Backspace");

  /** The keyboard's layout at one moment. */
  @FunctionalInterface
  interface Layout {
    /** Returns what the key with a GLFW code types with no modifier, or "" for nothing. */
    String labelOf(int key);
  }

  /** Reads a press from GLFW's key code and modifier bits. */
  static KeyPress of(int key, int modifiers, Layout layout, boolean mac) {
    // GLFW's code for a printable key is the ASCII code of its US label.
    String usLabel =
        key > ' ' && key <= '`' ? Character.toString(key).toLowerCase(Locale.ROOT) : "";
    boolean latin =
        IntStream.rangeClosed(GLFW_KEY_A, GLFW_KEY_Z)
            .anyMatch(letter -> isLatinLetter(layout.labelOf(letter)));
    // Windows reports AltGr as Ctrl with Alt, and AltGr is for typing.
    boolean control =
        mac
            ? (modifiers & GLFW_MOD_SUPER) != 0
            : (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == GLFW_MOD_CONTROL;
    return new KeyPress(
        usLabel, layout.labelOf(key), latin, control, (modifiers & GLFW_MOD_SHIFT) != 0);
  }

  /** Returns the names that this press may go by, the best first, given LibGDX's code for it. */
  List<String> namesWhenPressed(int keycode) {
    if (PRESSED.containsKey(keycode)) {
      return List.of(withModifiers(PRESSED.get(keycode)));
    } else if (keycode >= Keys.F1 && keycode <= Keys.F12) {
      return List.of(withModifiers(Keys.toString(keycode)));
    } else if (!control) {
      return List.of();
    } else if (hasDigitOnShift()) {
      return List.of("Ctrl+" + usLabel);
    }
    return List.of(withModifiers(latinLabel().toUpperCase(Locale.ROOT)));
  }

  /** Returns the names that a character typed by this press may go by, the best first. */
  List<String> namesWhenTyped(char character) {
    String name = TYPED.get(character);
    if (name != null) {
      return List.of(withModifiers(name));
    } else if (control) {
      return List.of();
    }
    String typed = String.valueOf(character);
    // What AltGr or a dead key made of the key is not the key itself.
    boolean ownLabel = typed.equalsIgnoreCase(label);
    boolean byPlace = latin ? ownLabel && hasDigitOnShift() : ownLabel || shift;
    return byPlace ? List.of(nameOf(typed), nameOf(typedOnUsKeyboard())) : List.of(nameOf(typed));
  }

  /** Returns the LibGDX code of the letter that this key has, for widgets that go by codes. */
  int keycodeInLayout(int keycode) {
    String letter = latinLabel();
    if (isLatinLetter(letter)) {
      return Keys.A + Character.toLowerCase(letter.charAt(0)) - 'a';
    }
    return isLatinLetter(usLabel) ? Keys.UNKNOWN : keycode;
  }

  private String latinLabel() {
    return latin ? label : usLabel;
  }

  private boolean hasDigitOnShift() {
    return usLabel.matches("[0-9]") && !label.matches("[0-9a-zA-Z]");
  }

  private String typedOnUsKeyboard() {
    int sign = usLabel.isEmpty() ? -1 : US_SIGNS.indexOf(usLabel);
    return shift && sign >= 0 ? String.valueOf(US_SHIFTED_SIGNS.charAt(sign)) : usLabel;
  }

  /** Shift is part of a letter's name, whatever Caps Lock does, and no part of a sign's. */
  private String nameOf(String typed) {
    return isLatinLetter(typed) ? withModifiers(typed.toUpperCase(Locale.ROOT)) : typed;
  }

  private String withModifiers(String name) {
    return (control ? "Ctrl+" : "") + (shift ? "Shift+" : "") + name;
  }

  private static boolean isLatinLetter(String text) {
    return text.matches("[a-zA-Z]");
  }
}
