package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.lifescope.platform.Assets;
import org.lifescope.ui.Probe.Part;
import org.lifescope.ui.commands.Command;

/**
 * Random commands on a growing pattern, in a small heap. To go on for 20 minutes, set the system
 * property {@code lifescope.soak.seconds} to 1200; {@code lifescope.soak.seed} picks the commands.
 */
class SoakIT extends WindowCase {
  private static final int LEAST_ACTIONS = 40;
  private static final Duration HANG = Duration.ofSeconds(90);
  private static final List<String> JUMPS = List.of("+1", "+777", "-300", "1e4", "2^20", "1e30");

  /** These would end the window, resize it or leave a question open. */
  private static final Set<Command> LEFT_OUT =
      EnumSet.of(Command.QUIT, Command.FULL_SCREEN, Command.NEW, Command.OPEN_CLIPBOARD);

  private static final Map<String, String> KEY_SYMBOLS =
      Map.of(
          "Enter",
          "Return",
          "Esc",
          "Escape",
          "Del",
          "Delete",
          "Backspace",
          "BackSpace",
          "Space",
          "space");

  private final Random random = new Random(Long.getLong("lifescope.soak.seed", 1));
  private final List<Command> commands =
      Arrays.stream(Command.values())
          .filter(command -> !command.keys.isEmpty() && !LEFT_OUT.contains(command))
          .toList();

  @Test
  void randomCommandsLeaveTheWindowWorking() throws IOException {
    Path file = Files.writeString(home.resolve("soak.rle"), Assets.text("patterns/puffer-2.rle"));
    List<String> options = List.of("-Xmx512m", "-Dlifescope.nativeDialogs=false");
    window = new RunningWindow(screen, home, options, file.toString());
    Instant end = Instant.now().plusSeconds(Long.getLong("lifescope.soak.seconds", 0));
    for (int done = 0; done < LEAST_ACTIONS || Instant.now().isBefore(end); done++) {
      assertTimeoutPreemptively(
          HANG,
          () -> {
            act();
            assertThat(window.texts()).noneMatch(text -> text.startsWith("Internal error"));
          },
          "action " + done);
      assertThat(window.errors()).as("after action %d", done).isEmpty();
    }

    window.press("Escape", "Escape");
    screen.setClipboard(R_PENTOMINO);
    window.press("a", "Delete");
    window.press("ctrl+v", "Return");
    window.expect("population", "5");
    answer("g", "+1103");
    window.expect("population", "116");
  }

  private void act() throws IOException {
    Part plane = window.part("Plane");
    switch (random.nextInt(16)) {
      case 0, 1, 2 -> window.drag(anyX(plane), anyY(plane), anyX(plane), anyY(plane));
      case 3 -> {
        window.moveTo(anyX(plane), anyY(plane));
        window.wheel(random.nextBoolean() ? 6 : -6);
      }
      case 4 -> answer("g", JUMPS.get(random.nextInt(JUMPS.size())));
      case 5 -> window.press("plus", "plus", "Return");
      case 6 -> {
        screen.setClipboard(Assets.text("patterns/space-rake.rle"));
        window.press("ctrl+v");
        window.click(anyX(plane), anyY(plane));
      }
      default -> perform(commands.get(random.nextInt(commands.size())));
    }
  }

  private void perform(Command command) {
    String key = command.keys.get(0);
    if (key.length() == 1) {
      window.type(key.toLowerCase(Locale.ROOT));
    } else {
      window.press(
          Arrays.stream(key.split("\\+", -1))
              .map(part -> part.length() == 1 ? part.toLowerCase(Locale.ROOT) : part)
              .map(part -> KEY_SYMBOLS.getOrDefault(part, part))
              .collect(Collectors.joining("+")));
    }
    if (command.label.endsWith("…") || command == Command.HELP) {
      window.press("Escape");
    }
  }

  private int anyX(Part plane) {
    return plane.x() + random.nextInt(plane.width());
  }

  private int anyY(Part plane) {
    return plane.y() + random.nextInt(plane.height());
  }
}
