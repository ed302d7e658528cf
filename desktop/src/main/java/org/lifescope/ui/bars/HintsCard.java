package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.library.Library;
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

  /** Everything that the card depends on. The card is rebuilt when this changes. */
  private record HintsShown(List<Hint> hints, boolean introduces) {}

  HintsCard(CommandActions commands) {
    super(commands);
    add(new DynamicPane<>(this::content, this::card)).grow().minSize(0);
  }

  private HintsShown content() {
    // A small window has no room for two cards, or for one beside a selection's tools.
    boolean givesWay =
        context.width() != WidthClass.WIDE
            && (explorer.identification().result() != null
                || explorer.identification().job() != null
                || context.state().selection() != null);
    return new HintsShown(
        givesWay ? List.of() : Hint.unused(explorer.settings()),
        Library.isWelcome(context.state().document().name()));
  }

  private @Nullable Actor card(HintsShown content) {
    if (content.hints().isEmpty()) {
      return null;
    }
    Table body = new Table().top();
    body.defaults().growX().minWidth(0);
    if (content.introduces()) {
      body.add(skin.body(INTRODUCTION).wrapped()).pad(0, skin.px(8), skin.px(8), skin.px(8)).row();
    }
    content.hints().forEach(hint -> body.add(row(hint)).row());

    Table card = skin.panel().pad(skin.px(6));
    String title = content.introduces() ? "Conway's Game of Life" : "Things to try";
    card.add(skin.strong(title).named("hints")).growX().padLeft(skin.px(8));
    card.add(Button.icon(skin, Icon.CLOSE, "Hide the hints", this::dismissAll)).row();
    card.add(new ScrollArea(skin, body)).colspan(2).grow().minSize(0);
    return new Container<>(card).width(skin.px(WIDTH_POINTS)).minHeight(0).top();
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
    row.add(skin.keycap(hint == Hint.ZOOM ? "Wheel" : choice.keys()))
        .pad(0, skin.px(6), 0, skin.px(8));
    return row;
  }

  private void dismissAll() {
    Arrays.stream(Hint.values()).forEach(hint -> hint.dismiss(explorer.settings()));
  }
}
