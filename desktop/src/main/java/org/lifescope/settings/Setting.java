package org.lifescope.settings;

import com.google.gson.reflect.TypeToken;
import java.util.List;
import java.util.function.Predicate;

/** The name of one preference, with its default and the values that it may take. */
public final class Setting<T> {
  public static final int MOST_FORECAST_GENERATIONS = 1_000_000;

  public static final Setting<String> THEME = of("theme", "");

  /** The user's own colour as 0xRRGGBB, or -1 for the theme's. */
  public static final Setting<Integer> CELL_COLOUR = ranged("cellColour", -1, -1, 0xFFFFFF);

  public static final Setting<Integer> BACKGROUND_COLOUR =
      ranged("backgroundColour", -1, -1, 0xFFFFFF);
  public static final Setting<Boolean> GRID_LINES = of("gridLines", true);
  public static final Setting<Boolean> LABELS = of("labels", true);
  public static final Setting<Integer> WINDOW_WIDTH = ranged("windowWidth", 1280, 100, 16_384);
  public static final Setting<Integer> WINDOW_HEIGHT = ranged("windowHeight", 800, 100, 16_384);
  public static final Setting<Boolean> MAXIMIZED = of("maximized", false);
  public static final Setting<Scrolling> SCROLLING =
      new Setting<>(
          "scrolling", TypeToken.get(Scrolling.class), Scrolling.BY_DEVICE, value -> true);
  public static final Setting<Integer> FILL_PERCENT = ranged("fillPercent", 50, 0, 100);

  public static final Setting<Boolean> OVERVIEW = of("overview", true);
  public static final Setting<Boolean> STATE_PANEL = of("statePanel", true);

  public static final Setting<Boolean> FORECAST = of("preview", true);
  public static final Setting<Integer> FORECAST_GENERATIONS =
      ranged("previewGenerations", 100, 1, MOST_FORECAST_GENERATIONS);
  public static final Setting<List<String>> USED_HINTS = list("usedHints");

  static final Setting<List<String>> RECENT_FILES = list("recentFiles");
  static final Setting<List<String>> LIBRARY_FOLDERS = list("libraryFolders");

  final String name;
  final TypeToken<T> type;
  final T otherwise;
  final Predicate<T> valid;

  private Setting(String name, TypeToken<T> type, T otherwise, Predicate<T> valid) {
    this.name = name;
    this.type = type;
    this.otherwise = otherwise;
    this.valid = valid;
  }

  public static Setting<Boolean> of(String name, boolean otherwise) {
    return new Setting<>(name, TypeToken.get(Boolean.class), otherwise, value -> true);
  }

  public static Setting<String> of(String name, String otherwise) {
    return new Setting<>(name, TypeToken.get(String.class), otherwise, value -> true);
  }

  private static Setting<Integer> ranged(String name, int otherwise, int least, int most) {
    return new Setting<>(
        name, TypeToken.get(Integer.class), otherwise, value -> value >= least && value <= most);
  }

  private static Setting<List<String>> list(String name) {
    return new Setting<>(name, new TypeToken<>() {}, List.of(), list -> !list.contains(null));
  }
}
