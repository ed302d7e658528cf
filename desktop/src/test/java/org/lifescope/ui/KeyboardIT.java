package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.lifescope.testing.Needs;

/** Presses keys by their places, while the layout changes under one running window. */
class KeyboardIT extends WindowCase {
  /** The labels of a US keyboard from X's key code 10 on, with a space for every other key. */
  private static final String PLACES = "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

  private static final String ALT_GR = "108";

  @Test
  void keysFollowTheLayout() throws IOException {
    Needs.program("setxkbmap");
    open("glider.rle", GLIDER);
    // Xvfb gives xdotool's keyboard a layout of its own at the first key.
    window.press("shift");

    switchTo("dvorak");
    pressAt("ctrl+q");
    screen.xdotool("key", "--delay", 0, "a", "BackSpace");
    window.expect("population", "0");
    pressAt("ctrl+/");
    window.expect("population", "5");
    pressAt("v");
    window.press("space", "space");
    window.expect("generation", "2");
    window.press("BackSpace");
    window.expect("generation", "1");

    switchTo("fr");
    pressAt("8", ALT_GR + "+5");
    window.expect("scale", "1:4");
    pressAt("g", "e", "ctrl+q", "shift+2", "[", "shift+1", "shift+0");
    window.expect("Generation to go to", "2¹0");
    window.press("Return");
    window.expect("generation", "1,024");

    switchTo("de");
    pressAt("ctrl+y", ALT_GR + "+9");
    window.expect("generation", "1");
    window.expect("scale", "1:8");

    switchTo("ru");
    pressAt("ctrl+r", "]");
    window.expect("generation", "0");
    window.expect("scale", "1:16");
    pressAt("shift+g", "d", "ctrl+a", "ctrl+x", "ctrl+v", "ctrl+v");
    window.expect("X", "вв");
    assertThat(window.texts()).contains("Go to coordinate");
  }

  private void switchTo(String layout) {
    screen.run("setxkbmap", layout);
    window.report();
  }

  /** Presses keys such as {@code ctrl+q}, whose last character names a place on a US keyboard. */
  private void pressAt(String... keys) {
    window.press(
        Arrays.stream(keys)
            .map(
                key -> {
                  int last = key.length() - 1;
                  return key.substring(0, last) + (10 + PLACES.indexOf(key.charAt(last)));
                })
            .toArray(String[]::new));
  }
}
