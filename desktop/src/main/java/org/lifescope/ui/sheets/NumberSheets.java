package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.math.BigInteger;
import java.util.Locale;
import org.lifescope.explorer.Explorer;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Speed;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;
import org.lifescope.text.Numbers;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Skin;

/** The sheets that ask for a number, or show numbers in full. */
public final class NumberSheets {
  private static final int MAX_CHARS_SHOWN = 400;

  private final WindowContext context;
  private final Skin skin;
  private final Explorer explorer;

  public NumberSheets(WindowContext context) {
    this.context = context;
    this.skin = context.skin();
    this.explorer = context.explorer();
  }

  public void goToGeneration() {
    InputField target = skin.field("Generation to go to", "");
    context
        .sheet("Go to generation", 400)
        .fields(target)
        .note(
            "Forward or back, such as 1103, 1e12 or 2^100.\nWith a sign it counts from here: +500 or -20.")
        .ask("Go", () -> explorer.playback().goTo(InputField.withPlainPowers(target.getText())));
  }

  public void goToCell() {
    InputField x = skin.field("X", 0);
    InputField y = skin.field("Y", 0);
    context
        .sheet("Go to coordinate", 400)
        .fields(x, y)
        .note("Such as -240, 2.5e11 or 2^200. X grows to the right and Y grows down.")
        .ask("Go", () -> explorer.view().goTo(x.number(), y.number()));
  }

  public void setStep() {
    Speed speed = context.state().speed();
    InputField step = skin.field("Generations in a step", speed.stepAsTyped());
    context
        .sheet("Set the step", 400)
        .fields(step)
        .note(
            "Such as 30, 35,328 or 2^20.\nTab takes one step, and a run takes up to sixty a second.")
        .ask("Set", () -> explorer.playback().setSpeed(speed.withStep(step.number())));
  }

  public void setFillDensity() {
    Settings settings = explorer.settings();
    InputField percent = skin.field("Percent alive", settings.get(Setting.FILL_PERCENT));
    context
        .sheet("Density of a random fill", 400)
        .fields(percent)
        .ask("Set", () -> settings.set(Setting.FILL_PERCENT, (int) percent.numberBetween(0, 100)));
  }

  public void showExactNumbers() {
    explorer.withWholeUniverse(this::showExactNumbers);
  }

  private void showExactNumbers(Universe universe) {
    Box bounds = universe.pattern().bounds();
    Table rows = new Table();
    addRow(rows, "Generation", universe.generation());
    addRow(rows, "Population", universe.pattern().population());
    addRow(rows, "Left", bounds.left());
    addRow(rows, "Top", bounds.top());
    addRow(rows, "Width", bounds.width());
    addRow(rows, "Height", bounds.height());
    addRow(rows, "Cell X", explorer.pointer().cellX());
    addRow(rows, "Cell Y", explorer.pointer().cellY());
    context.sheet("Exact numbers", 520).add(rows).show();
  }

  private void addRow(Table rows, String name, BigInteger number) {
    String shown = Numbers.exact(number);
    if (shown.length() > MAX_CHARS_SHOWN) {
      int digits = number.abs().toString().length();
      shown = shown.substring(0, MAX_CHARS_SHOWN) + "… (" + digits + " digits)";
    }
    Runnable copy = () -> context.copy(name, number.toString());
    rows.add(skin.caption(name)).left().padRight(skin.px(16));
    rows.add(skin.mono(shown).wrapped()).growX().pad(skin.px(4), 0, skin.px(4), 0);
    rows.add(Button.icon(skin, Icon.COPY, "Copy " + name.toLowerCase(Locale.ROOT), copy)).row();
  }
}
