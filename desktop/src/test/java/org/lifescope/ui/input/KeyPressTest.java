package org.lifescope.ui.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;

import com.badlogic.gdx.Input.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.kit.InputField;

/** Presses keys as GLFW reports them: a place, modifier bits, and perhaps a character after. */
class KeyPressTest {
  /** The places of a US keyboard, by GLFW's codes, row by row. */
  private static final String PLACES = "`1234567890-=QWERTYUIOP[]ASDFGHJKL;'\\ZXCVBNM,./";

  private static final Map<String, String> LAYOUTS =
      Map.of(
          "us", "`1234567890-=qwertyuiop[]asdfghjkl;'\\zxcvbnm,./",
          "dvorak", "`1234567890[]',.pyfgcrl/=aoeuidhtns-\\;qjkxbmwvz",
          "fr", "²&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù*wxcvbn,;:!",
          "de", "^1234567890ß´qwertzuiopü+asdfghjklöä#yxcvbnm,.-",
          "ru", "ё1234567890-=йцукенгшщзхъфывапролджэ\\ячсмитьбю.",
          "gr", "`1234567890-=;ςερτυθιοπ[]ασδφγηξκλ΄'\\ζχψωβνμ,./");

  private static final Map<Character, Integer> MODIFIERS =
      Map.of('C', GLFW_MOD_CONTROL, 'S', GLFW_MOD_SHIFT, 'A', GLFW_MOD_ALT, 'M', GLFW_MOD_SUPER);

  /** The modifiers are Ctrl, Shift, Alt and M for Cmd. Windows sends AltGr as CA, X11 as none. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
          us     | Z | C  |   | UNDO
          us     | Z | CS |   | REDO
          us     | G |    | G | GO_TO_GENERATION
          us     | G | S  | g | GO_TO_CELL
          us     | 1 | S  | ! |
          us     | 5 | CS |   |
          us     | Q | CA |   |
          dvorak | / | C  |   | UNDO
          dvorak | ; | C  |   | SAVE
          dvorak | X | C  |   | QUIT
          dvorak | Q | C  |   |
          dvorak | Z | C  |   |
          dvorak | Y |    | f | FIT
          dvorak | Z |    | ; |
          dvorak | E | S  | > | ROTATE_CLOCKWISE
          fr     | Q | C  |   | SELECT_ALL
          fr     | A | C  |   | QUIT
          fr     | W | C  |   | UNDO
          fr     | ; |    | m | ORIGIN
          fr     | M |    | , | PREVIOUS_STATE
          fr     | M | S  | ? | HELP
          fr     | 1 |    | & | SCALE_1
          fr     | 2 |    | é | SCALE_2
          fr     | 2 |    | É | SCALE_2
          fr     | 2 | S  | 2 | SCALE_2
          fr     | 6 |    | - | SLOWER
          fr     | 6 | S  | 6 | SCALE_16
          fr     | 5 | C  |   | RANDOM_FILL
          fr     | 5 | CS |   | RANDOM_FILL
          fr     | 5 |    | [ | ZOOM_OUT
          fr     | 5 | CA | [ | ZOOM_OUT
          fr     | - | CA | ] | ZOOM_IN
          fr     | 4 | CA | { |
          fr     | 4 |    | { |
          fr     | E | CA | € |
          fr     | [ |    |   |
          fr     | Q |    | â |
          de     | Y | C  |   | UNDO
          de     | Z | C  |   | REDO
          de     | Q | CA | @ |
          de     | 8 | CA | [ | ZOOM_OUT
          de     | ] |    | + | FASTER
          de     | [ |    | ü |
          de     | , | S  | ; |
          ru     | F |    | а | FIT
          ru     | F |    | А | FIT
          ru     | F | S  | А | FIT_SELECTION
          ru     | S | C  |   | SAVE
          ru     | Z | CS |   | REDO
          ru     | 5 | C  |   | RANDOM_FILL
          ru     | ] |    | ъ | ZOOM_IN
          ru     | . | S  | Ю | ROTATE_CLOCKWISE
          ru     | 6 | S  | : | SPEED
          ru     | 7 | S  | ? | HELP
          ru     | 8 | CA | ₽ |
          gr     | Q | C  |   | QUIT
          gr     | A |    | ά |
          """)
  void keysFollowTheLayout(
      String layout, char place, String modifiers, Character typed, Command command) {
    assertThat(commands(press(layout, place, modifiers, false), typed))
        .isEqualTo(command == null ? List.of() : List.of(command));
  }

  @Test
  void aMacUsesCmdAndTypesWithOption() {
    assertThat(commands(press("fr", 'W', "M", true), null)).containsExactly(Command.UNDO);
    assertThat(commands(press("ru", 'S', "M", true), null)).containsExactly(Command.SAVE);
    assertThat(commands(press("us", 'Q', "C", true), null)).isEmpty();
    assertThat(commands(press("fr", '5', "SA", true), '[')).containsExactly(Command.ZOOM_OUT);
    assertThat(commands(press("de", '5', "A", true), '[')).containsExactly(Command.ZOOM_OUT);
    assertThat(commands(press("us", 'F', "A", true), 'ƒ')).isEmpty();
  }

  @Test
  void aDeadCaretAndASpaceTypeTheCaret() {
    assertThat(commands(press("de", ' ', "", false), '^')).containsExactly(Command.SPEED);
  }

  @Test
  void aDeadCaretBeforeDigitsStillWritesAPower() {
    assertThat(InputField.withPlainPowers("2¹00")).isEqualTo("2^100");
    assertThat(InputField.withPlainPowers("-2⁶⁴")).isEqualTo("-2^64");
    assertThat(InputField.withPlainPowers("2^100")).isEqualTo("2^100");
  }

  @Test
  void aTextFieldGetsTheCodeOfTheLetter() {
    assertThat(press("fr", 'Q', "C", false).keycodeInLayout(Keys.Q)).isEqualTo(Keys.A);
    assertThat(press("dvorak", '.', "C", false).keycodeInLayout(Keys.PERIOD)).isEqualTo(Keys.V);
    assertThat(press("dvorak", 'Z', "C", false).keycodeInLayout(Keys.Z)).isEqualTo(Keys.UNKNOWN);
    assertThat(press("ru", 'C', "C", false).keycodeInLayout(Keys.C)).isEqualTo(Keys.C);
    assertThat(press("ru", GLFW_KEY_LEFT, "", false).keycodeInLayout(Keys.LEFT))
        .isEqualTo(Keys.LEFT);
  }

  @Test
  void backspaceClearsASelectionAndOtherwiseStepsBack() {
    List<String> plain = press("us", GLFW_KEY_BACKSPACE, "", true).namesWhenTyped('\b');
    List<String> shifted = press("us", GLFW_KEY_BACKSPACE, "S", true).namesWhenTyped('\b');
    assertThat(Command.forKey(plain, true)).contains(Command.CLEAR);
    assertThat(Command.forKey(plain, false)).contains(Command.PREVIOUS_GENERATION);
    assertThat(Command.forKey(shifted, true)).contains(Command.CLEAR_OUTSIDE);
  }

  private static KeyPress press(String layout, int key, String modifiers, boolean mac) {
    String labels = LAYOUTS.get(layout);
    return KeyPress.of(
        key,
        modifiers == null ? 0 : modifiers.chars().map(c -> MODIFIERS.get((char) c)).sum(),
        code -> PLACES.indexOf(code) < 0 ? "" : String.valueOf(labels.charAt(PLACES.indexOf(code))),
        mac);
  }

  private static List<Command> commands(KeyPress press, Character typed) {
    List<Command> commands = new ArrayList<>();
    Command.forKey(press.namesWhenPressed(Keys.UNKNOWN), false).ifPresent(commands::add);
    if (typed != null) {
      Command.forKey(press.namesWhenTyped(typed), false).ifPresent(commands::add);
    }
    return commands;
  }
}
