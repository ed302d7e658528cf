package org.lifescope.ui.commands;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** How the commands are arranged, in the menus and on the help sheet. Lines divide the groups. */
public enum CommandMenu {
  FILE(
      "File",
      List.of(Command.NEW, Command.OPEN, Command.OPEN_CLIPBOARD),
      List.of(Command.LIBRARY, Command.SOUP),
      List.of(
          Command.SAVE,
          Command.SAVE_AS,
          Command.EXPORT_PICTURE,
          Command.EXPORT_FILM,
          Command.EXPORT_POPULATIONS),
      List.of(Command.DETAILS, Command.NUMBERS),
      List.of(Command.QUIT)),
  TABS(
      "Tabs",
      List.of(Command.NEW_TAB, Command.DUPLICATE_TAB, Command.CLOSE_TAB),
      List.of(Command.NEXT_TAB, Command.PREVIOUS_TAB, Command.SIDE_BY_SIDE)),
  EDIT(
      "Edit",
      List.of(Command.UNDO, Command.REDO, Command.DROP_LATER_EDITS),
      List.of(Command.CUT, Command.COPY, Command.PASTE, Command.PASTE_MODE, Command.PARTS),
      List.of(Command.PAN_TOOL, Command.DRAW_TOOL, Command.SELECT_TOOL),
      List.of(Command.PICK_TOOL, Command.NEXT_STATE, Command.PREVIOUS_STATE)),
  FIND(
      "Find",
      List.of(Command.FIND, Command.NEXT_COPY, Command.PREVIOUS_COPY),
      List.of(Command.SELECT_COPIES, Command.REPLACE_COPIES)),
  SELECTION(
      "Selection",
      List.of(Command.SELECT_ALL, Command.SELECT_NONE, Command.SHRINK, Command.KEEP_PART),
      List.of(Command.CLEAR, Command.CLEAR_OUTSIDE, Command.RANDOM_FILL, Command.FILL_DENSITY),
      List.of(
          Command.FLIP_LEFT_RIGHT,
          Command.FLIP_TOP_BOTTOM,
          Command.ROTATE_CLOCKWISE,
          Command.ROTATE_ANTICLOCKWISE),
      List.of(Command.FIND_CHANGE, Command.FIND_EMPTY)),
  MOVE(
      "Move",
      List.copyOf(EnumSet.range(Command.NUDGE_LEFT, Command.NUDGE_DOWN)),
      List.of(Command.POSITION),
      List.of(Command.FORECAST, Command.FORECAST_GENERATIONS)),
  ADVANCE(
      "Advance and wind",
      List.copyOf(EnumSet.range(Command.ADVANCE_PART, Command.ADVANCE_OUTSIDE_BY_STEP)),
      List.of(Command.WIND_BACK, Command.WIND_ON, Command.WIND)),
  LIFE(
      "Life",
      List.of(Command.RUN, Command.STOP),
      List.of(
          Command.NEXT_GENERATION,
          Command.NEXT_STEP,
          Command.PREVIOUS_GENERATION,
          Command.PREVIOUS_STEP),
      List.of(Command.GO_TO_GENERATION, Command.RESET),
      List.of(Command.FASTER, Command.SLOWER, Command.SPEED, Command.KEEP_DOUBLING),
      List.of(Command.RULE, Command.IDENTIFY)),
  STATES(
      "States",
      List.of(Command.TO_HISTORY, Command.TO_SUPER, Command.TO_TWO_STATES),
      List.of(Command.KEEP_RULE)),
  VIEW(
      "View",
      List.of(Command.ZOOM_IN, Command.ZOOM_OUT, Command.FIT, Command.FIT_SELECTION),
      List.of(Command.AUTO_FIT, Command.FOLLOW),
      List.of(
          Command.OVERVIEW,
          Command.STATE_PANEL,
          Command.GRID_LINES,
          Command.ACTIVITY,
          Command.GRAPH),
      List.of(Command.APPEARANCE, Command.FULL_SCREEN)),
  GO(
      "Go",
      List.of(Command.VIEW_BACK, Command.VIEW_FORWARD),
      List.of(Command.BUSY_PLACE, Command.ORIGIN, Command.GO_TO_CELL),
      List.of(Command.ADD_BOOKMARK, Command.BOOKMARKS),
      List.of(Command.NEXT_POINT, Command.PREVIOUS_POINT)),
  SHOW(
      "Show",
      List.of(Command.LABEL_TOOL, Command.LABELS, Command.FIND_LABEL),
      List.of(Command.ADD_STOP, Command.STOPS, Command.PLAY_TOUR),
      List.of(Command.OPENING_VIEW)),
  SCALE_AND_PAN(
      "Scale and pan",
      List.copyOf(EnumSet.range(Command.SCALE_1, Command.SCALE_32)),
      List.of(Command.PAN_LEFT, Command.PAN_RIGHT, Command.PAN_UP, Command.PAN_DOWN)),
  SCROLLING(
      "Scrolling", List.of(Command.SCROLL_BY_DEVICE, Command.SCROLL_ZOOMS, Command.SCROLL_PANS)),
  HELP(
      "Help",
      List.of(Command.PALETTE, Command.HELP, Command.GUIDED_TOUR, Command.HINTS, Command.ABOUT));

  public static final List<CommandMenu> TOP_LEVEL =
      List.of(FILE, EDIT, SELECTION, LIFE, VIEW, GO, SHOW, HELP);

  public final String title;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  public final List<List<Command>> groups;

  @SafeVarargs
  @SuppressWarnings("varargs") // List.of only copies the array.
  CommandMenu(String title, List<Command>... groups) {
    this.title = title;
    this.groups = List.of(groups);
  }

  public List<CommandMenu> submenus() {
    return switch (this) {
      case FILE -> List.of(TABS);
      case EDIT -> List.of(FIND);
      case SELECTION -> List.of(MOVE, ADVANCE);
      case LIFE -> List.of(STATES);
      case VIEW -> List.of(SCALE_AND_PAN, SCROLLING);
      default -> List.of();
    };
  }

  Stream<Command> commands() {
    return groups.stream().flatMap(List::stream);
  }
}
