package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.library.Library;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.commands.Hint;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.ScrollArea;

/** Tells a newcomer what the window shows, and lists the {@link Hint}s that are still unused. */
final class HintsCard extends WindowPart {
  private static final float WIDTH_POINTS = 300;
  private static final String INTRODUCTION =
      "Each bright square is a live cell. In every generation it survives if two or three of its"
          + " eight neighbours are alive, and a dead cell with exactly three comes alive."
          + " All that you see follows from that.";

  private static final String SHORT_INTRODUCTION =
      "Each bright square is a cell, which lives or dies by how many neighbours it has.";

  /** Everything that the card depends on. The card is rebuilt when this changes. */
  private record HintsShown(List<Hint> hints, boolean introduces, boolean small) {}

  HintsCard(CommandActions commands) {
    super(commands);
    add(new DynamicPane<>(this::content, this::card)).grow().minSize(0);
  }

  /**
   * A small window shows one hint at a time, and none while it has another card or tools. A tour
   * has none.
   */
  private HintsShown content() {
    boolean small = context.width() != WidthClass.WIDE || commands.isOn(Command.SIDE_BY_SIDE);
    boolean crowded =
        explorer.identification().result() != null
            || explorer.identification().job() != null
            || explorer.finder().sought() != null
            || context.state().selection() != null
            || commands.isOn(Command.GRAPH);
    List<Hint> hints =
        explorer.presentation().tour().moment() != null
            ? List.of()
            : Hint.unused(explorer.settings());
    return new HintsShown(
        small ? hints.stream().limit(crowded ? 0 : 1).toList() : hints,
        Library.isWelcome(context.state().document().name()),
        small);
  }

  private @Nullable Actor card(HintsShown content) {
    if (content.hints().isEmpty()) {
      return null;
    }
    Table card = skin.panel().pad(skin.px(content.small() ? 3 : 6));
    Actor close = Button.icon(skin, Icon.CLOSE, "Hide the hints", this::dismissAll);
    if (content.small() && !content.introduces()) {
      card.add(row(content.hints().get(0))).growX();
      card.add(close);
    } else {
      String title = content.introduces() ? "Conway's Game of Life" : "Things to try";
      card.add(skin.strong(title).named("hints")).growX().padLeft(skin.px(8));
      card.add(close).row();
      card.add(new ScrollArea(skin, body(content))).colspan(2).grow().minSize(0);
    }
    return new Container<>(card).width(skin.px(WIDTH_POINTS)).minHeight(0).top();
  }

  private Table body(HintsShown content) {
    Table body = new Table().top();
    body.defaults().growX().minWidth(0);
    if (content.introduces()) {
      Actor text = skin.body(content.small() ? SHORT_INTRODUCTION : INTRODUCTION).wrapped();
      body.add(text).pad(0, skin.px(8), skin.px(6), skin.px(8)).row();
    }
    content.hints().forEach(hint -> body.add(row(hint)).row());
    return body;
  }

  private Actor row(Hint hint) {
    Choice choice = commands.choice(hint.command);
    Button row = Button.blank(skin, Choice.of(hint.label, choice.action()));
    row.setName("hint " + hint);
    row.add(skin.body(hint.label).elided())
        .growX()
        .prefWidth(0)
        .height(skin.px(28))
        .padLeft(skin.px(8));
    row.add(
            choice.keys().isEmpty()
                ? skin.icon(Icon.PLAY, skin.palette.accent)
                : skin.keycap(hint == Hint.ZOOM ? "Wheel" : choice.keys()))
        .pad(0, skin.px(6), 0, skin.px(8));
    return row;
  }

  private void dismissAll() {
    Arrays.stream(Hint.values()).forEach(hint -> hint.dismiss(explorer.settings()));
  }
}
