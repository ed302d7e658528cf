package org.lifescope.ui;

import java.util.List;
import java.util.stream.Stream;

/** How the commands are arranged, in the menus and on the help sheet. */
record Section(String title, List<List<Command>> groups, List<Section> subsections) {
  static final Section FILE =
      new Section(
          "File",
          List.of(
              List.of(Command.NEW, Command.OPEN, Command.OPEN_CLIPBOARD),
              List.of(Command.LIBRARY, Command.SOUP),
              List.of(
                  Command.SAVE,
                  Command.SAVE_AS,
                  Command.EXPORT_PICTURE,
                  Command.EXPORT_POPULATIONS),
              List.of(Command.COMMENTS, Command.NUMBERS),
              List.of(Command.QUIT)));

  private static final Section SCALE_AND_PAN =
      new Section(
          "Scale and pan",
          List.of(
              List.of(
                  Command.SCALE_1,
                  Command.SCALE_2,
                  Command.SCALE_4,
                  Command.SCALE_8,
                  Command.SCALE_16,
                  Command.SCALE_32),
              List.of(Command.PAN_LEFT, Command.PAN_RIGHT, Command.PAN_UP, Command.PAN_DOWN)));

  private static final Section SCROLLING =
      new Section(
          "Scrolling",
          List.of(List.of(Command.SCROLL_BY_DEVICE, Command.SCROLL_ZOOMS, Command.SCROLL_PANS)));

  static final List<Section> ALL =
      List.of(
          FILE,
          new Section(
              "Edit",
              List.of(
                  List.of(Command.UNDO, Command.REDO, Command.DROP_LATER_EDITS),
                  List.of(Command.CUT, Command.COPY, Command.PASTE, Command.PASTE_MODE),
                  List.of(Command.PAN_TOOL, Command.DRAW_TOOL, Command.SELECT_TOOL))),
          new Section(
              "Selection",
              List.of(
                  List.of(Command.SELECT_ALL, Command.SELECT_NONE, Command.SHRINK),
                  List.of(
                      Command.CLEAR,
                      Command.CLEAR_OUTSIDE,
                      Command.RANDOM_FILL,
                      Command.FILL_DENSITY),
                  List.of(
                      Command.FLIP_LEFT_RIGHT,
                      Command.FLIP_TOP_BOTTOM,
                      Command.ROTATE_CLOCKWISE,
                      Command.ROTATE_ANTICLOCKWISE))),
          new Section(
              "Life",
              List.of(
                  List.of(Command.RUN, Command.STOP),
                  List.of(
                      Command.NEXT_GENERATION,
                      Command.NEXT_STEP,
                      Command.PREVIOUS_GENERATION,
                      Command.PREVIOUS_STEP),
                  List.of(Command.GO_TO_GENERATION, Command.RESET),
                  List.of(Command.FASTER, Command.SLOWER, Command.SPEED, Command.KEEP_DOUBLING),
                  List.of(Command.RULE, Command.IDENTIFY))),
          new Section(
              "View",
              List.of(
                  List.of(Command.ZOOM_IN, Command.ZOOM_OUT, Command.FIT, Command.FIT_SELECTION),
                  List.of(Command.AUTO_FIT, Command.FOLLOW, Command.ORIGIN, Command.GO_TO_CELL),
                  List.of(Command.GRID, Command.ACTIVITY, Command.GRAPH),
                  List.of(Command.APPEARANCE, Command.FULL_SCREEN)),
              List.of(SCALE_AND_PAN, SCROLLING)),
          new Section("Help", List.of(List.of(Command.HELP, Command.ABOUT))));

  Section(String title, List<List<Command>> groups) {
    this(title, groups, List.of());
  }

  /** Returns every section, each followed by its subsections. */
  static List<Section> flattened() {
    return ALL.stream()
        .flatMap(section -> Stream.concat(Stream.of(section), section.subsections.stream()))
        .toList();
  }

  Stream<Command> commands() {
    return groups.stream().flatMap(List::stream);
  }
}
