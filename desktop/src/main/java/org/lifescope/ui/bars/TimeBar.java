package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.utils.Align;
import java.math.BigInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.graph.Proportions;
import org.lifescope.session.Speed;
import org.lifescope.session.Timeline;
import org.lifescope.text.Numbers;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Slider;
import org.lifescope.ui.kit.TextLabel;

/** The controls of time: run and step, the speed, and the timeline. */
final class TimeBar extends WindowPart {
  /** The timeline as it was when a drag began, so that it holds still under the pointer. */
  private Timeline.@Nullable Outline dragged;

  TimeBar(CommandActions commands, WidthClass width) {
    super(commands);
    setBackground(skin.flat(skin.palette.bar));
    pad(skin.px(6), skin.px(8), 0, skin.px(8));
    if (width == WidthClass.NARROW) {
      add(timeline()).colspan(2).growX().padBottom(skin.px(2)).row();
      add(playButtons()).expandX().left();
      add(speed());
    } else {
      add(playButtons());
      add(speed()).pad(0, skin.px(14), 0, skin.px(18));
      add(timeline()).growX();
    }
  }

  private Table playButtons() {
    Table row = new Table();
    addButtons(row, Command.RESET, Command.PREVIOUS_STEP, Command.PREVIOUS_GENERATION);
    Button run = Button.blankPrimary(skin, commands.choice(Command.RUN)).withTooltip();
    Supplier<Icon> icon = () -> context.state().playing() ? Icon.PAUSE : Icon.PLAY;
    run.add(new DynamicPane<>(icon, shown -> skin.icon(shown, run.foreground())))
        .size(skin.px(44), skin.px(32));
    row.add(run).pad(0, skin.px(4), 0, skin.px(4));
    addButtons(row, Command.NEXT_GENERATION, Command.NEXT_STEP);
    return row;
  }

  private Table speed() {
    TextLabel label = skin.counter(() -> labelOf(context.state().speed())).elided().named("speed");
    label.setAlignment(Align.center);
    Table row = new Table().background(skin.rounded(skin.palette.hover));
    addButtons(row, Command.SLOWER);
    Button setStep = Button.blank(skin, commands.choice(Command.SPEED)).withTooltip();
    setStep.add(label).minWidth(skin.px(92)).height(skin.px(32));
    row.add(setStep);
    addButtons(row, Command.FASTER);
    return row;
  }

  private static String labelOf(Speed speed) {
    return speed.label() + (speed.doubling() ? "↑" : "");
  }

  private Table timeline() {
    Slider slider =
        new Slider(skin, "Timeline", () -> shareOf(explorer.shown().generation()), this::dragTo)
            .onRelease(this::endDrag)
            .withMarks(() -> outline().editedGenerations().stream().map(this::shareOf).toList());
    Choice goTo = commands.choice(Command.GO_TO_GENERATION).withLabel("Go to…");
    Table row = new Table();
    row.add(generationLabel(() -> outline().start())).padLeft(skin.px(6));
    row.add(slider).growX().pad(0, skin.px(4), 0, skin.px(4));
    row.add(generationLabel(() -> outline().end())).minWidth(skin.px(44));
    row.add(Button.quiet(skin, goTo).withTooltip());
    return row;
  }

  private void dragTo(double share) {
    dragged = outline();
    explorer.playback().scrubTo(Proportions.atShare(share, dragged.start(), dragged.end()));
  }

  private void endDrag() {
    dragged = null;
    explorer.playback().endScrub();
  }

  private Actor generationLabel(Supplier<BigInteger> generation) {
    return skin.counter(() -> Numbers.brief(generation.get())).coloured(skin.palette.muted);
  }

  private Timeline.Outline outline() {
    return dragged != null ? dragged : context.state().timeline();
  }

  private double shareOf(BigInteger generation) {
    return Proportions.share(generation, outline().start(), outline().end());
  }
}
