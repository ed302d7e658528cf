package org.lifescope.ui.commands;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.ui.kit.Icon;

/**
 * The one table of commands, which feeds the menus, the keys, the tooltips and the help sheet. A
 * key is written as {@code KeyPress} names it. Only Backspace and the arrows have two commands: see
 * {@link #forKey}.
 */
public enum Command {
  NEW("New", "Ctrl+N"),
  OPEN("Open…", Icon.FOLDER, "Ctrl+O"),
  OPEN_CLIPBOARD("Open from clipboard", "Ctrl+Shift+O"),
  LIBRARY("Library…", Icon.LIBRARY, "Ctrl+L"),
  SOUP("Random soup…", Icon.DICE, "Ctrl+Shift+N"),
  SAVE("Save", "Ctrl+S"),
  SAVE_AS("Save as…", "Ctrl+Shift+S"),
  EXPORT_PICTURE("Export picture…", "Ctrl+E"),
  EXPORT_FILM("Export film…", Icon.FILM, "Ctrl+Shift+E"),
  EXPORT_POPULATIONS("Export populations as CSV…", Icon.DOWNLOAD),
  NUMBERS("Exact numbers…", "N"),
  DETAILS("Pattern details…", Icon.INFO, "I"),
  NEW_TAB("New tab", Icon.PLUS, "Ctrl+T"),
  DUPLICATE_TAB("Duplicate tab", "Ctrl+Shift+T"),
  CLOSE_TAB("Close tab", "Ctrl+W"),
  NEXT_TAB("Next tab", "Ctrl+Tab", "Ctrl+PageDown"),
  PREVIOUS_TAB("Previous tab", "Ctrl+Shift+Tab", "Ctrl+PageUp"),
  SIDE_BY_SIDE("Two tabs side by side", Icon.COLUMNS, "Ctrl+B"),
  QUIT("Quit", "Ctrl+Q"),

  UNDO("Undo", Icon.UNDO, "Ctrl+Z", "Z"),
  REDO("Redo", Icon.REDO, "Ctrl+Shift+Z", "Shift+Z", "Ctrl+Y"),
  DROP_LATER_EDITS("Drop later edits"),
  CUT("Cut", Icon.CUT, "Ctrl+X"),
  COPY("Copy as RLE", Icon.COPY, "Ctrl+C"),
  PASTE("Paste", "Ctrl+V", "V"),
  PASTE_MODE("Next paste mode", "Shift+M"),
  PARTS("Stamp a part…", Icon.STAMP, "D"),
  FIND("Find copies…", Icon.FIND, "Ctrl+F"),
  NEXT_COPY("Next copy", Icon.FORWARD, "Ctrl+G"),
  PREVIOUS_COPY("Previous copy", Icon.BACK, "Ctrl+Shift+G"),
  SELECT_COPIES("Select all copies", "Ctrl+Shift+A"),
  REPLACE_COPIES("Replace all copies…"),
  DRAW_TOOL("Draw", Icon.PENCIL, "F2"),
  PICK_TOOL("Pick a state", Icon.PIPETTE, "F3"),
  SELECT_TOOL("Select", Icon.SELECT, "F4"),
  PAN_TOOL("Pan", Icon.HAND, "F5"),
  NEXT_STATE("Draw with the next state", "."),
  PREVIOUS_STATE("Draw with the previous state", ","),

  SELECT_ALL("Select all", "Ctrl+A", "A"),
  SELECT_NONE("Select none", Icon.CLOSE, "K"),
  SHRINK("Shrink to live cells", Icon.SHRINK, "S"),
  CLEAR("Clear inside", Icon.TRASH, "Del", "Backspace"),
  CLEAR_OUTSIDE("Clear outside", "Shift+Del", "Shift+Backspace"),
  RANDOM_FILL("Random fill", Icon.DICE, "Ctrl+5"),
  FILL_DENSITY("Fill density…"),
  FLIP_LEFT_RIGHT("Flip left to right", Icon.FLIP_LEFT_RIGHT, "X"),
  FLIP_TOP_BOTTOM("Flip top to bottom", Icon.FLIP_TOP_BOTTOM, "Y"),
  ROTATE_CLOCKWISE("Rotate clockwise", Icon.ROTATE_CLOCKWISE, ">"),
  ROTATE_ANTICLOCKWISE("Rotate anticlockwise", Icon.ROTATE_ANTICLOCKWISE, "<"),

  POSITION("Position and size…", Icon.MOVE, "E"),
  KEEP_PART("Keep as a part…"),
  NUDGE_LEFT("Nudge left", "Left"),
  NUDGE_RIGHT("Nudge right", "Right"),
  NUDGE_UP("Nudge up", "Up"),
  NUDGE_DOWN("Nudge down", "Down"),
  ADVANCE_PART("Advance the selection", "Ctrl+Space"),
  ADVANCE_PART_BY_STEP("Advance it by a step", "Ctrl+Shift+Space"),
  ADVANCE_OUTSIDE("Advance the rest", "Shift+Space"),
  ADVANCE_OUTSIDE_BY_STEP("Advance the rest by a step"),
  WIND_BACK("Wind back a generation", Icon.STEP_BACK, "U"),
  WIND_ON("Wind on a generation", Icon.STEP, "Shift+U"),
  WIND("Wind by a number…", "Ctrl+U"),
  FORECAST("Preview the result", Icon.EYE, "Q"),
  FORECAST_GENERATIONS("How far to preview…", "Shift+Q"),

  RUN("Run or pause", Icon.PLAY, "Enter"),
  STOP("Stop", "Esc"),
  NEXT_GENERATION("Next generation", Icon.STEP, "Space"),
  NEXT_STEP("Next step", Icon.JUMP, "Tab"),
  PREVIOUS_GENERATION("Previous generation", Icon.STEP_BACK, "Backspace"),
  PREVIOUS_STEP("Previous step", Icon.JUMP_BACK, "Shift+Tab"),
  GO_TO_GENERATION("Go to generation…", "G"),
  RESET("Reset to the start", Icon.RESET, "Ctrl+R"),
  FASTER("Faster", Icon.PLUS, "+", "="),
  SLOWER("Slower", Icon.MINUS, "-"),
  SPEED("Set the step…", "^"),
  KEEP_DOUBLING("Keep doubling the step", "Shift+D"),
  RULE("Rule and grid…", "R"),
  TO_HISTORY("Convert to History", "Alt+H"),
  TO_SUPER("Convert to Super", "Alt+G"),
  TO_TWO_STATES("Convert to two states", "Alt+J"),
  KEEP_RULE("Keep this rule's file"),
  IDENTIFY("Identify", Icon.IDENTIFY, "Ctrl+I"),
  FIND_CHANGE("Find when the selection changes", Icon.CLOCK, "Shift+C"),
  FIND_EMPTY("Find when the selection is empty", "Shift+E"),

  ZOOM_IN("Zoom in", Icon.ZOOM_IN, "]"),
  ZOOM_OUT("Zoom out", Icon.ZOOM_OUT, "["),
  FIT("Fit pattern", Icon.FIT, "F"),
  FIT_SELECTION("Fit selection", "Shift+F"),
  AUTO_FIT("Auto fit", "T"),
  FOLLOW("Follow spaceship", Icon.FOLLOW, "Shift+T"),
  ORIGIN("Centre on origin", "M"),
  GO_TO_CELL("Go to coordinate…", "Shift+G"),
  BUSY_PLACE("Next busy place", Icon.BUSY, "W"),
  VIEW_BACK("Back to the last view", Icon.WEST, "Alt+Left"),
  VIEW_FORWARD("Forward to the next view", Icon.EAST, "Alt+Right"),
  ADD_BOOKMARK("Bookmark this view…", "B"),
  BOOKMARKS("Bookmarks…", Icon.BOOKMARK, "Shift+B"),
  NEXT_POINT("Next point of interest", Icon.PLACE, "J"),
  PREVIOUS_POINT("Previous point of interest", "Shift+J"),
  LABEL_TOOL("Add labels and arrows", Icon.LABEL, "F6"),
  LABELS("Labels and arrows", "Shift+L"),
  FIND_LABEL("Find a label…", Icon.SEARCH, "/"),
  OPENING_VIEW("Open the file at this view"),
  ADD_STOP("Add this view as a stop…", Icon.ADD_PLACE, "F7"),
  STOPS("Stops of the tour…", Icon.LIST, "F8"),
  PLAY_TOUR("Run or pause the tour", Icon.ROUTE, "F9"),
  OVERVIEW("Overview", "O"),
  STATE_PANEL("Palette of states", "Shift+P"),
  GRID_LINES("Grid lines", "L"),
  ACTIVITY("Activity colours", Icon.ACTIVITY, "C"),
  GRAPH("Population graph", Icon.CHART, "P"),
  APPEARANCE("Theme and colours…"),
  FULL_SCREEN("Full screen", "F11"),

  SCALE_1("1 pixel a cell", "1"),
  SCALE_2("2 pixels a cell", "2"),
  SCALE_4("4 pixels a cell", "4"),
  SCALE_8("8 pixels a cell", "8"),
  SCALE_16("16 pixels a cell", "6"),
  SCALE_32("32 pixels a cell", "3"),
  PAN_LEFT("Pan left", "Shift+Left", "Left"),
  PAN_RIGHT("Pan right", "Shift+Right", "Right"),
  PAN_UP("Pan up", "Shift+Up", "Up"),
  PAN_DOWN("Pan down", "Shift+Down", "Down"),

  SCROLL_BY_DEVICE("A wheel zooms, a trackpad pans"),
  SCROLL_ZOOMS("Scrolling zooms"),
  SCROLL_PANS("Scrolling pans"),

  PALETTE("Find a command…", Icon.SEARCH, "Ctrl+K", "Ctrl+Shift+P"),
  GUIDED_TOUR("Take the guided tour", Icon.ROUTE),
  HINTS("Show the hints again"),
  HELP("Keys and mouse", Icon.HELP, "H", "F1", "?"),
  ABOUT("About Lifescope");

  public final String label;
  final @Nullable Icon icon;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  public final List<String> keys;

  Command(String label, String... keys) {
    this(label, null, keys);
  }

  Command(String label, @Nullable Icon icon, String... keys) {
    this.label = label;
    this.icon = icon;
    this.keys = List.of(keys);
  }

  /**
   * Returns the command for the first of a key's names that has one. Of two commands for one key,
   * the earlier in this table needs a selection or a paste, and the later is for when there is
   * none. Backspace clears the selection because a Mac has no other delete key.
   */
  public static Optional<Command> forKey(List<String> names, boolean hasSelection) {
    return names.stream()
        .flatMap(
            name ->
                Arrays.stream(values())
                    .filter(command -> command.keys.contains(name))
                    .reduce((earlier, later) -> hasSelection ? earlier : later)
                    .stream())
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

  private static String onMac(String key) {
    return key.replace("Ctrl", "Cmd")
        .replace("Alt", "Option")
        .replace("Del", "Fn+Delete")
        .replace("Backspace", "Delete");
  }
}
