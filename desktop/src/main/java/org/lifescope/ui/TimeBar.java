package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.utils.Align;
import java.math.BigInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Playback;
import org.lifescope.navigation.Proportions;
import org.lifescope.session.Timeline;
import org.lifescope.text.Numbers;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Slider;
import org.lifescope.ui.kit.Text;

/** The controls of time: run and step, the speed, and the timeline. */
final class TimeBar extends Table {
  private final Shell shell;
  private final Look look;
  private final Commands commands;

  /** The timeline's ends when a drag began, so that it holds still under the pointer. */
  private Timeline.@Nullable Outline scrubbed;

  TimeBar(Shell shell, Commands commands, Width width) {
    this.shell = shell;
    this.look = shell.look();
    this.commands = commands;
    setBackground(look.flat(look.palette.bar));
    pad(look.px(6), look.px(8), 0, look.px(8));
    if (width == Width.NARROW) {
      add(timeline()).colspan(2).growX().padBottom(look.px(2)).row();
      add(transport()).expandX().left();
      add(speed());
    } else {
      add(transport());
      add(speed()).pad(0, look.px(14), 0, look.px(18));
      add(timeline()).growX();
    }
  }

  private Table transport() {
    Table row = new Table();
    Stream.of(Command.RESET, Command.PREVIOUS_STEP, Command.PREVIOUS_GENERATION)
        .forEach(command -> row.add(button(command)));
    row.add(Button.toggle(look, commands.choice(Command.RUN), Icon.PLAY, Icon.PAUSE))
        .pad(0, look.px(4), 0, look.px(4));
    Stream.of(Command.NEXT_GENERATION, Command.NEXT_STEP)
        .forEach(command -> row.add(button(command)));
    return row;
  }

  private Table speed() {
    Text label =
        look.mono("")
            .elided()
            .following(
                () ->
                    shell.state().speed().label() + (shell.state().speed().doubling() ? "↑" : ""));
    label.setAlignment(Align.center);
    label.setName("speed");
    Table row = new Table().background(look.rounded(look.palette.hover));
    row.add(button(Command.SLOWER));
    row.add(label).width(look.px(92));
    row.add(button(Command.FASTER));
    return row;
  }

  private Table timeline() {
    Playback playback = shell.explorer().playback();
    Slider slider =
        new Slider(
                look,
                "Timeline",
                () -> shareOf(shell.universe().generation()),
                share -> {
                  scrubbed = outline();
                  playback.scrubTo(Proportions.atShare(share, scrubbed.start(), scrubbed.end()));
                })
            .onRelease(
                () -> {
                  scrubbed = null;
                  playback.endScrub();
                })
            .withMarks(() -> outline().edits().stream().map(this::shareOf).toList());
    Table row = new Table();
    row.add(end(() -> outline().start())).padLeft(look.px(6));
    row.add(slider).growX().pad(0, look.px(4), 0, look.px(4));
    row.add(end(() -> outline().end())).minWidth(look.px(44));
    row.add(
        Button.quiet(look, commands.choice(Command.GO_TO_GENERATION).withLabel("Go to…"))
            .withTooltip());
    return row;
  }

  private Text end(Supplier<BigInteger> generation) {
    return look.mono("")
        .coloured(look.palette.muted)
        .following(() -> Numbers.brief(generation.get()));
  }

  private Timeline.Outline outline() {
    return scrubbed != null ? scrubbed : shell.state().timeline();
  }

  private double shareOf(BigInteger generation) {
    return Proportions.share(generation, outline().start(), outline().end());
  }

  private Button button(Command command) {
    return Button.icon(look, commands.choice(command));
  }
}
