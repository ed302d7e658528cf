package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.lifescope.explorer.presenting.ScriptEditor;
import org.lifescope.explorer.presenting.TourPlayer;
import org.lifescope.script.Fraction;
import org.lifescope.script.Stop;
import org.lifescope.script.Stop.Manner;
import org.lifescope.text.Numbers;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** The sheets that add or edit a stop of the tour, and that list the stops. */
public final class TourSheets {
  private static final int CAPTION_LINES = 2;
  private static final int MOST_LISTED = 200;
  private static final int MOST_SECONDS = 3600;

  private final WindowContext context;
  private final Skin skin;
  private final ScriptEditor editor;
  private final TourPlayer player;

  public TourSheets(WindowContext context) {
    this.context = context;
    skin = context.skin();
    editor = context.explorer().presentation().editor();
    player = context.explorer().presentation().tour();
  }

  public void addStop() {
    player.pause();
    Stop stop = editor.suggestedStop();
    Sheet sheet =
        context.sheet(
            stops().isEmpty() ? "Start a tour here" : "Add stop " + (stops().size() + 1), 460);
    Supplier<Stop> typed = addFields(sheet, stop, stops().isEmpty());
    sheet.ask("Add", () -> editor.addStop(typed.get()));
  }

  public void showStops() {
    player.pause();
    Sheet sheet = context.sheet("Stops of the tour", 620);
    sheet
        .add(new DynamicPane<>(this::stops, all -> list(all, sheet)))
        .button("Add this view…", this::addStop)
        .showWithDone();
  }

  private void editStop(int index, Stop stop) {
    Sheet sheet = context.sheet("Edit stop " + (index + 1), 460);
    Supplier<Stop> typed = addFields(sheet, stop, index == 0);
    sheet.button("Move it to this view", () -> editor.changeStop(index, editor.here(typed.get())));
    sheet.ask("Apply", () -> editor.changeStop(index, typed.get()));
  }

  /** Returns the way to the stop as it has been typed. The first stop has no leg to set. */
  private Supplier<Stop> addFields(Sheet sheet, Stop stop, boolean isFirst) {
    TextFields caption =
        new TextFields(skin, sheet.undimmed(), "Caption", stop.caption(), CAPTION_LINES);
    InputField seconds = skin.field("Seconds to get there", Fraction.of(stop.seconds()));
    InputField stay = skin.field("Seconds to stay", Fraction.of(stop.staySeconds()));
    Set<Manner> manners = new HashSet<>(stop.manners());
    if (isFirst) {
      sheet
          .fields(stay)
          .note(
              "The file opens at the first stop, which has generation " + generationOf(stop) + ".");
    } else {
      sheet
          .fields(seconds, stay)
          .add(
              ToggleRow.of(
                  skin,
                  List.of(
                      toggle("Steady camera", manners, Manner.linear()),
                      toggle("Geometric time", manners, Set.of(Manner.GEOMETRIC)))));
      sheet.note(
          "A steady camera keeps up with a spaceship. Geometric time is slow close up and fast from afar. The stop has generation "
              + generationOf(stop)
              + ".");
    }
    return () ->
        stop.reachedIn(secondsIn(seconds, stop.seconds()), manners)
            .staying(secondsIn(stay, stop.staySeconds()), caption.read());
  }

  private Actor list(List<Stop> all, Sheet sheet) {
    if (all.isEmpty()) {
      return skin.body("None yet. Find a view and a generation, and add them as the first stop.")
          .wrapped();
    }
    Table list = new Table();
    for (int i = 0; i < Math.min(MOST_LISTED, all.size()); i++) {
      addRow(list, i, all, sheet);
    }
    if (all.size() > MOST_LISTED) {
      list.add(skin.caption("Only the first " + MOST_LISTED + " are listed.")).pad(skin.px(12));
    }
    return list;
  }

  private void addRow(Table list, int index, List<Stop> all, Sheet sheet) {
    Stop stop = all.get(index);
    String name = "stop " + (index + 1);
    Button go =
        Button.blank(
            skin,
            Choice.of(
                "Go to " + name,
                () -> {
                  sheet.remove();
                  player.goToStop(index);
                }));
    go.add(skin.caption(Integer.toString(index + 1)))
        .size(skin.px(24), skin.px(32))
        .padLeft(skin.px(8));
    go.add(skin.body(stop.caption().isEmpty() ? "No caption" : stop.caption().inOneLine()).elided())
        .growX()
        .prefWidth(0);
    if (context.width() != WidthClass.NARROW) {
      go.add(
              skin.caption(
                  String.format(
                      Locale.ROOT,
                      "gen %s, %.1f s",
                      generationOf(stop),
                      stop.seconds() + stop.staySeconds())))
          .pad(0, skin.px(8), 0, skin.px(8));
    }
    list.add(go).growX();
    list.add(swapButton(Icon.NORTH, "Move " + name + " up", index - 1, all.size()));
    list.add(swapButton(Icon.SOUTH, "Move " + name + " down", index, all.size()));
    list.add(Button.icon(skin, Icon.PENCIL, "Edit " + name, () -> editStop(index, stop)));
    list.add(Button.icon(skin, Icon.TRASH, "Delete " + name, () -> editor.deleteStop(index))).row();
  }

  private Actor swapButton(Icon icon, String label, int upper, int count) {
    return Button.icon(
        skin,
        new Choice(
            label,
            icon,
            "",
            () -> upper >= 0 && upper + 1 < count,
            () -> false,
            () -> editor.swapStops(upper)));
  }

  private static Choice toggle(String label, Set<Manner> manners, Set<Manner> toggled) {
    return Choice.of(
            label,
            () -> {
              if (!manners.removeAll(toggled)) {
                manners.addAll(toggled);
              }
            })
        .onWhen(() -> !Collections.disjoint(manners, toggled));
  }

  /** A file's own time may be longer than one that is typed. */
  private static double secondsIn(InputField field, double old) {
    if (field.getText().equals(Fraction.of(old).toString())) {
      return old;
    }
    Fraction number = Fraction.parse(field.strippedText());
    if (number == null || number.doubleValue() < 0 || number.doubleValue() > MOST_SECONDS) {
      throw new IllegalArgumentException(
          field.getName() + " must be a number from 0 to " + MOST_SECONDS + ", such as 2.5");
    }
    return number.doubleValue();
  }

  private String generationOf(Stop stop) {
    return Numbers.brief(context.state().document().about().start().add(stop.generation()));
  }

  private List<Stop> stops() {
    return context.state().document().script().stops();
  }
}
