package org.lifescope.ui;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.ui.kit.Icon;

/**
 * The one table of commands, which feeds the menus, the keys, the tooltips and the help sheet. A
 * key is written as {@link KeyPress} names it. Backspace alone has two commands, as {@link #forKey}
 * tells.
 */
enum Command {
  NEW("New", null, "Ctrl+N"),
  OPEN("Open…", Icon.FOLDER, "Ctrl+O"),
  OPEN_CLIPBOARD("Open from clipboard", null, "Ctrl+Shift+O"),
  LIBRARY("Library…", Icon.LIBRARY, "Ctrl+L"),
  SOUP("Random soup…", Icon.DICE, "Ctrl+Shift+N"),
  SAVE("Save", null, "Ctrl+S"),
  SAVE_AS("Save as…", null, "Ctrl+Shift+S"),
  EXPORT_PICTURE("Export picture…", null, "Ctrl+E"),
  EXPORT_POPULATIONS("Export populations as CSV…", Icon.DOWNLOAD),
  NUMBERS("Exact numbers…", null, "N"),
  COMMENTS("Pattern details…", Icon.INFO, "I"),
  QUIT("Quit", null, "Ctrl+Q"),

  UNDO("Undo", Icon.UNDO, "Ctrl+Z", "Z"),
  REDO("Redo", Icon.REDO, "Ctrl+Shift+Z", "Shift+Z", "Ctrl+Y"),
  DROP_LATER_EDITS("Drop later edits", null),
  CUT("Cut", Icon.CUT, "Ctrl+X"),
  COPY("Copy as RLE", Icon.COPY, "Ctrl+C"),
  PASTE("Paste", null, "Ctrl+V", "V"),
  PASTE_MODE("Next paste mode", null, "Shift+M"),
  DRAW_TOOL("Draw", Icon.PENCIL, "F2"),
  SELECT_TOOL("Select", Icon.SELECT, "F4"),
  PAN_TOOL("Pan", Icon.HAND, "F5"),

  SELECT_ALL("Select all", null, "Ctrl+A", "A"),
  SELECT_NONE("Select none", Icon.CLOSE, "K"),
  SHRINK("Shrink to live cells", Icon.SHRINK, "S"),
  CLEAR("Clear inside", Icon.TRASH, "Del", "Backspace"),
  CLEAR_OUTSIDE("Clear outside", null, "Shift+Del", "Shift+Backspace"),
  RANDOM_FILL("Random fill", Icon.DICE, "Ctrl+5"),
  FILL_DENSITY("Fill density…", null),
  FLIP_LEFT_RIGHT("Flip left to right", Icon.FLIP_LEFT_RIGHT, "X"),
  FLIP_TOP_BOTTOM("Flip top to bottom", Icon.FLIP_TOP_BOTTOM, "Y"),
  ROTATE_CLOCKWISE("Rotate clockwise", Icon.ROTATE_CLOCKWISE, ">"),
  ROTATE_ANTICLOCKWISE("Rotate anticlockwise", Icon.ROTATE_ANTICLOCKWISE, "<"),

  RUN("Run or pause", Icon.PLAY, "Enter"),
  STOP("Stop", null, "Esc"),
  NEXT_GENERATION("Next generation", Icon.STEP, "Space"),
  NEXT_STEP("Next step", Icon.JUMP, "Tab"),
  PREVIOUS_GENERATION("Previous generation", Icon.STEP_BACK, "Backspace"),
  PREVIOUS_STEP("Previous step", Icon.JUMP_BACK, "Shift+Tab"),
  GO_TO_GENERATION("Go to generation…", null, "G"),
  RESET("Reset to the start", Icon.RESET, "Ctrl+R"),
  FASTER("Faster", Icon.PLUS, "+", "="),
  SLOWER("Slower", Icon.MINUS, "-"),
  SPEED("Set the step…", null, "^"),
  KEEP_DOUBLING("Keep doubling the step", null, "Shift+D"),
  RULE("Rule and grid…", null, "R"),
  IDENTIFY("Identify", Icon.IDENTIFY, "Ctrl+I"),

  ZOOM_IN("Zoom in", Icon.ZOOM_IN, "]"),
  ZOOM_OUT("Zoom out", Icon.ZOOM_OUT, "["),
  FIT("Fit pattern", Icon.FIT, "F"),
  FIT_SELECTION("Fit selection", null, "Shift+F"),
  AUTO_FIT("Auto fit", null, "T"),
  FOLLOW("Follow spaceship", Icon.FOLLOW, "Shift+T"),
  ORIGIN("Centre on origin", null, "M"),
  GO_TO_CELL("Go to coordinate…", null, "Shift+G"),
  GRID("Grid lines", null, "L"),
  ACTIVITY("Activity colours", Icon.ACTIVITY, "C"),
  GRAPH("Population graph", Icon.CHART, "P"),
  APPEARANCE("Theme and colours…", null),
  FULL_SCREEN("Full screen", null, "F11"),

  SCALE_1("1 pixel a cell", null, "1"),
  SCALE_2("2 pixels a cell", null, "2"),
  SCALE_4("4 pixels a cell", null, "4"),
  SCALE_8("8 pixels a cell", null, "8"),
  SCALE_16("16 pixels a cell", null, "6"),
  SCALE_32("32 pixels a cell", null, "3"),
  PAN_LEFT("Pan left", null, "Left"),
  PAN_RIGHT("Pan right", null, "Right"),
  PAN_UP("Pan up", null, "Up"),
  PAN_DOWN("Pan down", null, "Down"),

  SCROLL_BY_DEVICE("A wheel zooms, a trackpad pans", null),
  SCROLL_ZOOMS("Scrolling zooms", null),
  SCROLL_PANS("Scrolling pans", null),

  HELP("Keys and mouse", Icon.HELP, "H", "F1", "?"),
  ABOUT("About Lifescope", null);

  final String label;
  final @Nullable Icon icon;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  final List<String> keys;

  Command(String label, @Nullable Icon icon, String... keys) {
    this.label = label;
    this.icon = icon;
    this.keys = List.of(keys);
  }

  /**
   * Returns the command of the first of a key's names that has one. Backspace clears a selection,
   * as the only delete key on a Mac must, and with none it steps back.
   */
  static Optional<Command> forKey(List<String> names, boolean hasSelection) {
    if (names.contains("Backspace")) {
      return Optional.of(hasSelection ? CLEAR : PREVIOUS_GENERATION);
    }
    return names.stream()
        .flatMap(name -> Arrays.stream(values()).filter(command -> command.keys.contains(name)))
        .findFirst();
  }

  /** Returns the keys as a Mac's keyboard, or any other, labels them. */
  List<String> keyLabels(boolean mac) {
    return mac ? keys.stream().map(Command::onMac).toList() : keys;
  }

  /** Returns what menus and tooltips say of the keys, or "" if there are none. */
  String keyHint(boolean mac) {
    List<String> labels = keyLabels(mac);
    return switch (this) {
      case CLEAR -> mac ? labels.get(1) : String.join(" or ", labels);
      case CLEAR_OUTSIDE -> labels.get(mac ? 1 : 0);
      case PREVIOUS_GENERATION -> labels.get(0) + " (no selection)";
      default -> labels.isEmpty() ? "" : labels.get(0);
    };
  }

  static String onMac(String key) {
    return key.replace("Ctrl", "Cmd").replace("Del", "Fn+Delete").replace("Backspace", "Delete");
  }
}
