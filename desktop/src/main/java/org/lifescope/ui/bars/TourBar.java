package org.lifescope.ui.bars;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.lifescope.explorer.presenting.TourPlayer;
import org.lifescope.script.tour.Tour;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Slider;

/**
 * The controls of the tour: play, a slider with a tick at each stop, and the ways to change and
 * export it.
 */
final class TourBar extends WindowPart {
  private final TourPlayer player;

  TourBar(CommandActions commands, WidthClass width) {
    super(commands);
    player = explorer.presentation().tour();
    setBackground(skin.flat(skin.palette.bar));
    pad(skin.px(6), skin.px(8), 0, skin.px(8));
    Button play = Button.blank(skin, commands.choice(Command.PLAY_TOUR)).withTooltip();
    play.add(
            new DynamicPane<>(
                () -> player.isPlaying() ? Icon.PAUSE : Icon.PLAY,
                icon -> skin.icon(icon, skin.palette.accent)))
        .size(skin.px(32));
    play.add(skin.strong("Tour")).padRight(skin.px(10));
    add(play);
    add(new Slider(
                skin,
                "Tour time",
                () -> shareOf(player.seconds()),
                share -> player.scrubTo(share * length()))
            .onRelease(player::endScrub)
            .withMarks(this::arrivals))
        .growX()
        .pad(0, skin.px(4), 0, skin.px(4));
    if (width != WidthClass.NARROW) {
      add(skin.counter(() -> clock(player.seconds()) + " / " + clock(length()))
              .coloured(skin.palette.muted)
              .named("tour"))
          .padRight(skin.px(8));
    }
    addButtons(this, Command.ADD_STOP, Command.STOPS, Command.EXPORT_FILM);
  }

  private List<Double> arrivals() {
    Tour tour = player.tour();
    return tour == null
        ? List.of()
        : IntStream.range(0, context.state().document().script().stops().size())
            .mapToObj(stop -> shareOf(tour.arrival(stop), tour.seconds()))
            .toList();
  }

  private double length() {
    Tour tour = player.tour();
    return tour == null ? 0 : tour.seconds();
  }

  private double shareOf(double seconds) {
    return shareOf(seconds, length());
  }

  private static double shareOf(double seconds, double length) {
    return length == 0 ? 0 : seconds / length;
  }

  private static String clock(double seconds) {
    long whole = Math.round(seconds);
    return String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60);
  }
}
