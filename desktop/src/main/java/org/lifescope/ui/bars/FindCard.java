package org.lifescope.ui.bars;

import static java.math.BigInteger.ONE;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.math.BigInteger;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.explorer.study.Finder;
import org.lifescope.text.Numbers;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.sheets.PartsPalette;

/** Shows how many copies Find has found, and steps through them. */
final class FindCard extends WindowPart {
  private static final float WIDTH_POINTS = 300;

  private final Finder finder;

  FindCard(CommandActions commands) {
    super(commands);
    finder = explorer.finder();
    add(DynamicPane.when(() -> finder.sought() != null, this::card));
  }

  private Actor card() {
    Table card = skin.panel().pad(skin.px(6), skin.px(14), skin.px(12), skin.px(6));
    card.add(skin.title("").following(this::headline).elided().named("copies"))
        .growX()
        .minWidth(0)
        .prefWidth(0);
    addButtons(card, Command.PREVIOUS_COPY, Command.NEXT_COPY);
    card.add(Button.icon(skin, Icon.CLOSE, "Close Find", finder::dismiss)).row();
    card.defaults().colspan(4).growX().minWidth(0).prefWidth(0).padRight(skin.px(8));
    card.add(skin.caption("").following(this::detail).elided().named("sought")).row();
    card.add(
            new DynamicPane<>(
                () -> finder.job() != null,
                searching ->
                    searching
                        ? new JobBar(skin, finder::job, Choice.of("Stop", finder::dismiss))
                        : buttons()))
        .padTop(skin.px(10));
    return new Container<>(card).width(skin.px(WIDTH_POINTS)).padBottom(skin.px(8));
  }

  private Actor buttons() {
    Table buttons = new Table().left();
    buttons.defaults().padRight(skin.px(6));
    buttons.add(
        Button.outlined(skin, commands.choice(Command.SELECT_COPIES).withLabel("Select all"))
            .withTooltip());
    buttons.add(
        Button.outlined(skin, commands.choice(Command.REPLACE_COPIES).withLabel("Replace…")));
    buttons.add(Button.outlined(skin, Choice.of("Other…", () -> PartsPalette.toFind(context))));
    return buttons;
  }

  private String headline() {
    Finder.Findings found = finder.found();
    if (found == null) {
      return context.state().playing() ? "Pause to count" : "Counting…";
    }
    return Phrases.copies(found.matches().count());
  }

  private String detail() {
    Finder.Sought sought = finder.sought();
    BigInteger index = finder.index();
    return sought == null
        ? ""
        : sought.name()
            + (index == null
                ? ", in any phase and orientation"
                : ", copy " + Numbers.brief(index.add(ONE)));
  }
}
