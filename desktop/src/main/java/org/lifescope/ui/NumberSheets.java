package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.lifescope.format.Counts;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Speed;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;
import org.lifescope.text.Numbers;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Sheet;

/** The sheets that ask for a number, or show numbers in full. */
final class NumberSheets {
  private static final int MOST_DIGITS_SHOWN = 400;
  private static final Pattern RAISED_DIGITS = Pattern.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+");

  private final Shell shell;
  private final Look look;

  NumberSheets(Shell shell) {
    this.shell = shell;
    this.look = shell.look();
  }

  void goToGeneration() {
    TextField generation = look.field("", "Generation to go to");
    new Sheet(look, "Go to generation", 400)
        .fields(generation)
        .note(
            "Forward or back, such as 1103, 1e12 or 2^100.\nWith a sign it counts from here: +500 or -20.")
        .cancelButton()
        .mainButton(
            "Go", () -> shell.explorer().playback().goTo(withPlainPowers(generation.getText())))
        .show(shell.stage());
  }

  void goToCell() {
    TextField x = look.field("0", "X");
    TextField y = look.field("0", "Y");
    new Sheet(look, "Go to coordinate", 400)
        .fields(x, y)
        .note("Such as -240, 2.5e11 or 2^200. X grows to the right and Y grows down.")
        .cancelButton()
        .mainButton("Go", () -> shell.explorer().view().goTo(numberIn(x), numberIn(y)))
        .show(shell.stage());
  }

  void setStep() {
    TextField power = look.field(String.valueOf(shell.state().speed().stepLog2()), "n");
    new Sheet(look, "Step of 2^n generations", 400)
        .fields(power)
        .note("Tab takes one step, and a run takes up to sixty a second.")
        .cancelButton()
        .mainButton(
            "Set",
            () -> {
              int level = (int) whole(power, 0, Speed.FASTEST);
              shell
                  .explorer()
                  .playback()
                  .setSpeed(new Speed(level, shell.state().speed().doubling()));
            })
        .show(shell.stage());
  }

  void setFillDensity() {
    Settings settings = shell.explorer().settings();
    TextField percent =
        look.field(String.valueOf(settings.get(Setting.FILL_PERCENT)), "Percent alive");
    new Sheet(look, "Density of a random fill", 400)
        .fields(percent)
        .cancelButton()
        .mainButton("Set", () -> settings.set(Setting.FILL_PERCENT, (int) whole(percent, 0, 100)))
        .show(shell.stage());
  }

  void showExactly() {
    Universe universe = shell.universe();
    Box bounds = universe.pattern().bounds();
    Table rows = new Table();
    exactRow(rows, "Generation", universe.generation());
    exactRow(rows, "Population", universe.pattern().population());
    exactRow(rows, "Left", bounds.left());
    exactRow(rows, "Top", bounds.top());
    exactRow(rows, "Width", bounds.width());
    exactRow(rows, "Height", bounds.height());
    exactRow(rows, "Cell X", shell.explorer().pointer().cellX());
    exactRow(rows, "Cell Y", shell.explorer().pointer().cellY());
    new Sheet(look, "Exact numbers", 520).add(rows).show(shell.stage());
  }

  /** Reads a field's number, or throws {@link IllegalArgumentException} if it is out of range. */
  static long whole(TextField field, long least, long most) {
    BigInteger number = numberIn(field);
    if (number.compareTo(BigInteger.valueOf(least)) < 0
        || number.compareTo(BigInteger.valueOf(most)) > 0) {
      throw new IllegalArgumentException(
          field.getName() + " must be from " + least + " to " + most);
    }
    return number.longValue();
  }

  /**
   * Spells raised digits with a caret. Where ^ is a dead key, as in French and German layouts, X11
   * turns the keys of 2^100 into 2¹00.
   */
  static String withPlainPowers(String text) {
    return RAISED_DIGITS
        .matcher(text)
        .replaceAll(digits -> "^" + Normalizer.normalize(digits.group(), Normalizer.Form.NFKC));
  }

  static BigInteger numberIn(TextField field) {
    return Counts.parseSigned(withPlainPowers(field.getText()));
  }

  private void exactRow(Table rows, String name, BigInteger number) {
    String digits = Numbers.exact(number);
    String shown =
        digits.length() <= MOST_DIGITS_SHOWN
            ? digits
            : digits.substring(0, MOST_DIGITS_SHOWN)
                + "… ("
                + number.abs().toString().length()
                + " digits)";
    Runnable copy = () -> shell.copy(name, number.toString());
    rows.add(look.caption(name)).left().padRight(look.px(16));
    rows.add(look.mono(shown).wrapped()).growX().pad(look.px(4), 0, look.px(4), 0);
    rows.add(
            Button.icon(
                look, Choice.of("Copy " + name.toLowerCase(Locale.ROOT), copy).withIcon(Icon.COPY)))
        .row();
  }
}
