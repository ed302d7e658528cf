package org.lifescope.ui.commands;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.lifescope.library.SearchWords;

/** Finds commands by the words that someone might type for them. */
final class CommandSearch {
  /** Words that people use for a command, and that its label lacks. */
  private static final Map<Command, String> OTHER_WORDS =
      Map.ofEntries(
          Map.entry(Command.RUN, "play start"),
          Map.entry(Command.GO_TO_GENERATION, "jump skip time"),
          Map.entry(Command.SPEED, "speed size"),
          Map.entry(Command.FASTER, "speed double step"),
          Map.entry(Command.SLOWER, "speed halve step"),
          Map.entry(Command.IDENTIFY, "period census speed"),
          Map.entry(Command.OVERVIEW, "minimap"),
          Map.entry(Command.GRAPH, "chart plot"),
          Map.entry(Command.BUSY_PLACE, "activity action working"),
          Map.entry(Command.RULE, "torus wrap"),
          Map.entry(Command.DRAW_TOOL, "pencil tool"),
          Map.entry(Command.CLEAR, "delete erase"),
          Map.entry(Command.APPEARANCE, "colors dark light"),
          Map.entry(Command.EXPORT_PICTURE, "screenshot image png"),
          Map.entry(Command.DETAILS, "comments info"),
          Map.entry(Command.HELP, "shortcuts keyboard"),
          Map.entry(Command.WIND_BACK, "rewind"),
          Map.entry(Command.WIND, "rewind"),
          Map.entry(Command.FIND, "search count"),
          Map.entry(Command.PARTS, "palette glider"),
          Map.entry(Command.NEW_TAB, "layer"),
          Map.entry(Command.SIDE_BY_SIDE, "split beside"),
          Map.entry(Command.EXPORT_FILM, "gif video mp4 webm animation movie"),
          Map.entry(Command.PLAY_TOUR, "play"),
          Map.entry(Command.LABEL_TOOL, "text annotate tool"),
          Map.entry(Command.ADD_STOP, "tour waypoint"),
          Map.entry(Command.QUIT, "exit close"));

  private CommandSearch() {}

  /** Returns the commands that match every word of a query, those that begin with it first. */
  static List<Command> find(String typed) {
    SearchWords query = new SearchWords(typed);
    List<Command> found = new ArrayList<>();
    for (CommandMenu menu : CommandMenu.values()) {
      menu.commands().filter(command -> query.matches(wordsOf(command, menu))).forEach(found::add);
    }
    found.sort(
        Comparator.comparing((Command command) -> !query.begins(command.label))
            .thenComparing(command -> !query.matches(command.label)));
    return found;
  }

  private static String wordsOf(Command command, CommandMenu menu) {
    return String.join(" ", command.label, menu.title, OTHER_WORDS.getOrDefault(command, ""));
  }
}
