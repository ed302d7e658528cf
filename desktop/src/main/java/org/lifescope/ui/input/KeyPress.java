package org.lifescope.ui.input;

import com.badlogic.gdx.Input.Keys;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.lifescope.ui.commands.Command;
import org.lwjgl.glfw.GLFW;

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
record KeyPress(
    String usLabel, String label, boolean latin, boolean control, boolean shift, boolean alt) {
  /** Stands for the latest press until there has been one. */
  static final KeyPress NONE = new KeyPress("", "", true, false, false, false);

  private static final String US_SIGNS = "`1234567890-=[]\\;',./";
  private static final String US_SHIFTED_SIGNS = "~!@#$%^&*()_+{}|:\"<>?";

  /** The keys that act when pressed, and so do not repeat. */
  private static final Map<Integer, String> PRESSED =
      Map.ofEntries(
          Map.entry(Keys.ENTER, "Enter"),
          Map.entry(Keys.NUMPAD_ENTER, "Enter"),
          Map.entry(Keys.ESCAPE, "Esc"),
          Map.entry(Keys.PAGE_UP, "PageUp"),
          Map.entry(Keys.PAGE_DOWN, "PageDown"),
          Map.entry(Keys.FORWARD_DEL, "Del"));

  /** The keys with names that act when typed, and so repeat. */
  private static final Map<Character, String> TYPED =
      Map.of(' ', "Space", '\t', "Tab", '\b', "Backspace");

  /** Reads GLFW's key code and modifier bits. {@code layout} gives the label of each key code. */
  static KeyPress of(int key, int modifiers, IntFunction<String> layout, boolean mac) {
    // GLFW's code for a printable key is the ASCII code of its US label.
    String usLabel =
        key > ' ' && key <= '`' ? Character.toString(key).toLowerCase(Locale.ROOT) : "";
    boolean latin =
        IntStream.rangeClosed('A', 'Z').mapToObj(layout).anyMatch(KeyPress::isLatinLetter);
    // Windows reports AltGr as Ctrl with Alt, and AltGr is for typing.
    boolean control =
        mac
            ? (modifiers & GLFW.GLFW_MOD_SUPER) != 0
            : (modifiers & (GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_ALT)) == GLFW.GLFW_MOD_CONTROL;
    return new KeyPress(
        usLabel,
        layout.apply(key),
        latin,
        control,
        (modifiers & GLFW.GLFW_MOD_SHIFT) != 0,
        (modifiers & (GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_ALT)) == GLFW.GLFW_MOD_ALT);
  }

  /** Returns the names that this press may go by, the best first, given LibGDX's code for it. */
  List<String> namesWhenPressed(int keycode) {
    if (PRESSED.containsKey(keycode)) {
      return List.of(withModifiers(PRESSED.get(keycode)));
    } else if (keycode >= Keys.F1 && keycode <= Keys.F12) {
      return List.of(withModifiers(Keys.toString(keycode)));
    } else if (!control) {
      return alt && isLatinLetter(latinLabel())
          ? List.of("Alt+" + withModifiers(latinLabel().toUpperCase(Locale.ROOT)))
          : List.of();
    } else if (keycode == Keys.SPACE) {
      return List.of(withModifiers("Space"));
    } else if (hasDigitOnShift()) {
      return List.of("Ctrl+" + usLabel);
    }
    return List.of(withModifiers(latinLabel().toUpperCase(Locale.ROOT)));
  }

  /** Returns the names that a character typed by this press may go by, the best first. */
  List<String> namesWhenTyped(char character) {
    String name = TYPED.get(character);
    if (name != null) {
      // Some systems type a space with Ctrl held and others do not, so that one acts when pressed.
      return control && character == ' ' ? List.of() : List.of(withModifiers(name));
    } else if (control || (alt && label.equalsIgnoreCase(String.valueOf(character)))) {
      return List.of();
    }
    String typed = String.valueOf(character);
    // A character made with AltGr or a dead key differs from the label, and never goes by place.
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

  /** Tells whether this is a digit key that types its digit only with Shift, as in French. */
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
