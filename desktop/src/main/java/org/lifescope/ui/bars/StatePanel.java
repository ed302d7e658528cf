package org.lifescope.ui.bars;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Stack;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Pointer;
import org.lifescope.explorer.Tool;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.picture.StatePalette;
import org.lifescope.rule.Rule;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Drawing;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.ScrollArea;
import org.lifescope.view.PlaneRenderer;

/** Shows the colour and name of each state of the rule, and lets one be chosen to draw with. */
final class StatePanel extends WindowPart {
  /** Up to this many states are listed with their names, if there is room. */
  private static final int MOST_LISTED = 10;

  private static final int COLUMNS = 8;
  private static final float SWATCH_POINTS = 16;
  private static final float ROW_POINTS = 24;
  private static final float MOST_HEIGHT_POINTS = 250;
  private static final List<Icon> ARROWS = List.of(Icon.EAST, Icon.NORTH, Icon.WEST, Icon.SOUTH);

  /** Everything that the panel depends on. The panel is rebuilt when this changes. */
  private record StatesShown(Rule rule, @Nullable StatePalette palette, boolean small) {}

  StatePanel(CommandActions commands) {
    super(commands);
    add(new DynamicPane<>(this::shown, this::panel)).minSize(0);
  }

  /** A small window has room for the panel only while a state is being drawn or picked. */
  private StatesShown shown() {
    boolean small = context.width() != WidthClass.WIDE;
    boolean shows = commands.isOn(Command.STATE_PANEL) && (!small || isInUse());
    return new StatesShown(context.universe().rule(), shows ? explorer.palette() : null, small);
  }

  private boolean isInUse() {
    return commands.isOn(Command.DRAW_TOOL) || commands.isOn(Command.PICK_TOOL);
  }

  private @Nullable Actor panel(StatesShown shown) {
    StatePalette palette = shown.palette();
    if (palette == null) {
      return null;
    }
    Rule rule = shown.rule();
    boolean hasNames =
        IntStream.range(0, rule.states()).anyMatch(state -> !rule.nameOf(state).isEmpty());
    boolean lists = hasNames && rule.states() <= MOST_LISTED && !shown.small();
    Table states = new Table().left();
    for (int state = 0; state < rule.states(); state++) {
      states
          .add(button(rule, palette, state, lists))
          .size(skin.px(ROW_POINTS * (lists ? COLUMNS : 1)), skin.px(ROW_POINTS));
      if (lists || state % COLUMNS == COLUMNS - 1) {
        states.row();
      }
    }
    Table panel = skin.panel().pad(skin.px(2), skin.px(6), skin.px(6), skin.px(2));
    panel
        .add(skin.strong("").following(() -> title(lists)).elided().named("states"))
        .growX()
        .prefWidth(0)
        .padLeft(skin.px(4));
    addButtons(panel, Command.PICK_TOOL);
    panel
        .add(
            Button.icon(
                skin,
                commands
                    .choice(Command.STATE_PANEL)
                    .withLabel("Hide the palette")
                    .withIcon(Icon.CLOSE)
                    .onWhen(() -> false)))
        .row();
    panel
        .add(new ScrollArea(skin, states))
        .colspan(3)
        .width(skin.px(COLUMNS * ROW_POINTS + 10))
        .minHeight(0)
        .maxHeight(skin.px(MOST_HEIGHT_POINTS));
    return panel;
  }

  /** Where the states have no labels, the title names the one that is being drawn. */
  private String title(boolean lists) {
    return lists || !isInUse()
        ? "States"
        : Phrases.state(context.universe().rule(), explorer.pointer().drawingState());
  }

  private Actor button(Rule rule, StatePalette palette, int state, boolean labelled) {
    Pointer pointer = explorer.pointer();
    Choice choice = Choice.of("State " + Phrases.state(rule, state), () -> pointer.drawWith(state));
    Button button =
        Button.blank(
            skin,
            choice.onWhen(() -> pointer.tool() == Tool.DRAW && pointer.drawingState() == state));
    button.add(swatch(rule, palette, state)).size(skin.px(SWATCH_POINTS)).pad(skin.px(4));
    if (labelled) {
      button.add(skin.caption(Integer.toString(state))).width(skin.px(16)).padLeft(skin.px(4));
      button.add(skin.body(rule.nameOf(state)).elided()).growX().prefWidth(0);
    }
    return button.withTooltip();
  }

  private Actor swatch(Rule rule, StatePalette palette, int state) {
    Color colour = PlaneRenderer.colour(palette.colourOf(state));
    Actor square =
        Drawing.image(
            (batch, x, y, width, height) -> {
              float edge = state == 0 ? skin.px(1) : 0;
              skin.shapes.round(
                  batch, state == 0 ? skin.palette.muted : colour, skin.px(3), x, y, width, height);
              skin.shapes.round(
                  batch,
                  colour,
                  skin.px(3) - edge,
                  x + edge,
                  y + edge,
                  width - 2 * edge,
                  height - 2 * edge);
            });
    int direction = StatePalette.directionOf(rule, state);
    return direction < 0
        ? square
        : new Stack(
            square, skin.icon(ARROWS.get(direction), PlaneRenderer.colour(palette.colourOf(0))));
  }
}
