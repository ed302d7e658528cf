package org.lifescope.ui.commands;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;

/** Something that a newcomer should try. It is shown until it has been used once. */
public enum Hint {
  TOUR("Take the guided tour", Command.GUIDED_TOUR),
  ZOOM("Scroll to zoom, drag to move", Command.ZOOM_IN),
  RUN("Run or pause", Command.RUN),
  DRAW("Draw your own cells", Command.DRAW_TOOL),
  JUMP("Jump far, even to 2^100", Command.GO_TO_GENERATION),
  BUSY_PLACE("Fly to where things happen", Command.BUSY_PLACE),
  PALETTE("Find any command", Command.PALETTE);

  public final String label;
  public final Command command;

  Hint(String label, Command command) {
    this.label = label;
    this.command = command;
  }

  public static List<Hint> unused(Settings settings) {
    List<String> used = settings.get(Setting.USED_HINTS);
    return Arrays.stream(values()).filter(hint -> !used.contains(hint.name())).toList();
  }

  static Optional<Hint> usedBy(Command command) {
    Command named = command == Command.ZOOM_OUT ? Command.ZOOM_IN : command;
    return Arrays.stream(values()).filter(hint -> hint.command == named).findFirst();
  }

  public void dismiss(Settings settings) {
    Stream<String> used = settings.get(Setting.USED_HINTS).stream();
    settings.set(Setting.USED_HINTS, Stream.concat(used, Stream.of(name())).distinct().toList());
  }
}
