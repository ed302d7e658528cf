package org.lifescope.ui.sheets;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import org.lifescope.editing.Selection;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Pointer;
import org.lifescope.pattern.Box;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** The sheets that ask for something about the selection, or about the cells being pasted. */
public final class PartSheets {
  private final WindowContext context;
  private final Skin skin;
  private final Explorer explorer;

  public PartSheets(WindowContext context) {
    this.context = context;
    skin = context.skin();
    explorer = context.explorer();
  }

  public void setPosition() {
    Pointer pointer = explorer.pointer();
    Pointer.Preview paste = pointer.preview();
    Selection selection = pointer.selection();
    Box box =
        paste != null
            ? paste.box()
            : selection != null
                ? selection.box()
                : new Box(pointer.cellX(), pointer.cellY(), ONE, ONE);
    InputField left = skin.field("Left", box.left());
    InputField top = skin.field("Top", box.top());
    InputField width = skin.field("Width", box.width());
    InputField height = skin.field("Height", box.height());
    Runnable put = () -> explorer.parts().putAt(left.number(), top.number());
    Runnable select =
        () -> pointer.select(new Box(left.number(), top.number(), side(width), side(height)));
    if (paste != null) {
      context
          .sheet("Paste at a position", 420)
          .fields(left, top)
          .note("Such as -240 or 2^200.")
          .ask("Paste", put);
      return;
    }
    Sheet sheet = context.sheet("Position and size", 420).fields(left, top).fields(width, height);
    if (selection == null) {
      sheet.note("Such as -240 or 2^200.").ask("Select", select);
    } else {
      Runnable moveOrResize =
          () ->
              (side(width).equals(box.width()) && side(height).equals(box.height()) ? put : select)
                  .run();
      sheet
          .note(
              "A new position moves the cells too. A new size selects that rectangle, and moves nothing.")
          .cancelButton()
          .button("Only select", select)
          .showWithMainButton("Apply", moveOrResize);
    }
  }

  public void wind() {
    InputField generations = skin.field("Generations to wind by", "");
    context
        .sheet("Wind ships and oscillators", 400)
        .fields(generations)
        .note("-1000 winds them back, and 1000 winds them on.")
        .ask("Wind", () -> explorer.parts().wind(generations.number()));
  }

  public void setForecast() {
    Settings settings = explorer.settings();
    InputField generations =
        skin.field("Generations ahead", settings.get(Setting.FORECAST_GENERATIONS));
    context
        .sheet("Preview", 400)
        .fields(generations)
        .note("While a part is pasted or moved, a faint picture shows the pattern this far ahead.")
        .ask(
            "Set",
            () -> {
              settings.set(
                  Setting.FORECAST_GENERATIONS,
                  (int) generations.numberBetween(1, Setting.MOST_FORECAST_GENERATIONS));
              settings.set(Setting.FORECAST, true);
            });
  }

  public void keepPart() {
    InputField name = skin.field("Name of the part", "");
    context
        .sheet("Keep as a part", 400)
        .fields(name)
        .note("The selected cells join the parts that you can stamp and find.")
        .ask("Keep", () -> explorer.parts().keep(name.strippedText()));
  }

  private static BigInteger side(InputField field) {
    if (field.number().signum() <= 0) {
      throw new IllegalArgumentException(field.getName() + " must be 1 or more");
    }
    return field.number();
  }
}
