package org.lifescope.ui.bars;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import org.lifescope.editing.PasteMode;
import org.lifescope.editing.Selection;
import org.lifescope.explorer.Clipboard;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.settings.Setting;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;

/**
 * The tools that float over the plane while there is a selection or a paste to work on, and the
 * advice of the label tool.
 */
final class SelectionBar extends WindowPart {
  private final WidthClass width;

  SelectionBar(CommandActions commands, WidthClass width) {
    super(commands);
    this.width = width;
    add(DynamicPane.when(this::isDragging, this::readout));
    add(DynamicPane.when(this::isSelecting, this::selectionTools));
    add(DynamicPane.when(this::isPasting, this::pasteTools));
    add(DynamicPane.when(this::isLabelling, this::labelAdvice));
  }

  private boolean isSelecting() {
    return !isDragging()
        && context.state().floating() == null
        && context.state().selection() != null;
  }

  /** Cells also float while a selection is dragged, when the bar would be in the way. */
  private boolean isPasting() {
    boolean dragging = Gdx.input.isTouched() && explorer.pointer().isPresent();
    return context.state().floating() != null && !dragging;
  }

  private boolean isLabelling() {
    return commands.isOn(Command.LABEL_TOOL)
        && context.state().floating() == null
        && context.state().selection() == null;
  }

  private Actor labelAdvice() {
    String more = width == WidthClass.WIDE ? " Drag one to move it, or click it to edit it." : "";
    return message(skin.caption("Click for a label, or drag for an arrow." + more));
  }

  private boolean isDragging() {
    return !explorer.pointer().dragReadout().isEmpty();
  }

  private Actor readout() {
    return message(skin.counter(explorer.pointer()::dragReadout).named("drag"));
  }

  /** Puts a text on a panel that lets clicks through to the plane. */
  private Actor message(Actor text) {
    Table panel = skin.panel().pad(skin.px(10), skin.px(14), skin.px(10), skin.px(14));
    panel.setTouchable(Touchable.disabled);
    panel.add(text);
    return new Container<>(panel).padBottom(skin.px(8));
  }

  private Actor selectionTools() {
    Table panel = panel(skin.counter(this::selectionSize).named("selection"));
    addButtons(panel, Command.CUT, Command.COPY, Command.CLEAR);
    addTransforms(panel);
    addTiming(panel);
    addButtons(panel, Command.SHRINK, Command.RANDOM_FILL);
    if (width != WidthClass.NARROW) {
      addButtons(panel, Command.FIND_CHANGE);
    }
    addButtons(panel, Command.SELECT_NONE);
    return new Container<>(panel).padBottom(skin.px(8));
  }

  private Actor pasteTools() {
    Table panel = panel(skin.body("Click to paste"));
    Clipboard clipboard = explorer.clipboard();
    for (PasteMode mode : PasteMode.values()) {
      Choice choice = Choice.of(CommandActions.labelOf(mode), () -> clipboard.setMode(mode));
      panel.add(Button.quiet(skin, choice.onWhen(() -> clipboard.mode() == mode)));
    }
    addTransforms(panel);
    addTiming(panel);
    Choice cancel = commands.choice(Command.STOP).withLabel("Cancel the paste");
    panel.add(Button.icon(skin, cancel.withIcon(Icon.CLOSE)));
    return new Container<>(panel).padBottom(skin.px(8));
  }

  /** Starts a panel, with a label if there is room for one. */
  private Table panel(Actor label) {
    Table panel = skin.panel().pad(skin.px(4));
    if (width != WidthClass.NARROW) {
      panel.add(label).pad(0, skin.px(10), 0, skin.px(10));
    }
    return panel;
  }

  private void addTransforms(Table panel) {
    addDivider(panel, 4);
    addButtons(panel, Command.FLIP_LEFT_RIGHT, Command.FLIP_TOP_BOTTOM);
    addButtons(panel, Command.ROTATE_ANTICLOCKWISE, Command.ROTATE_CLOCKWISE);
    addDivider(panel, 4);
  }

  /** Adds the tools for winding and for the preview, if there is room. */
  private void addTiming(Table panel) {
    if (width == WidthClass.WIDE) {
      addButtons(panel, Command.WIND_BACK, Command.WIND_ON, Command.POSITION, Command.FORECAST);
      Button ahead = Button.blank(skin, commands.choice(Command.FORECAST_GENERATIONS));
      ahead
          .add(skin.counter(() -> "+" + explorer.settings().get(Setting.FORECAST_GENERATIONS)))
          .height(skin.px(32))
          .pad(0, skin.px(6), 0, skin.px(6));
      panel.add(ahead.withTooltip());
      addDivider(panel, 4);
    }
  }

  private String selectionSize() {
    Selection selection = explorer.pointer().selection();
    return selection == null ? "" : Phrases.size(selection.box());
  }
}
