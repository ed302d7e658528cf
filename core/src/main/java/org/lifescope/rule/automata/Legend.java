package org.lifescope.rule.automata;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The colour of each state of a rule, as 0xRRGGBB, and its name, which may be empty. */
public record Legend(List<Integer> colours, List<String> names) {
  private static final int BACKGROUND = 0x303030;
  private static final int RED = 0xFF0000;
  private static final int YELLOW = 0xFFFF00;

  // The colours of the built-in rules are those that people know from Golly.
  private static final List<Integer> HISTORY_COLOURS =
      List.of(0x303030, 0x00FF00, 0x000080, 0xD8FFD8, 0xFF0000, 0xFFFF00, 0x606060);
  private static final List<Integer> SUPER_COLOURS =
      List.of(
          0x303030, 0x00FF00, 0x0000A0, 0xFFD8FF, 0xFF0000, 0xFFFF00, 0x606060, 0xFF69B4, 0x800080,
          0x00BFFF, 0x004080, 0x40E0D0, 0x008040, 0xFFFFFF, 0xFF6347, 0xFA8072, 0xDB7093, 0xFFA500,
          0xF5DEB3, 0x00FFFF, 0xC0C0C0, 0xC0FF80, 0xFFB6C1, 0x00FF7F, 0x010101, 0xFF007F);
  private static final List<Integer> INVESTIGATOR_COLOURS =
      List.of(
          0x000000, 0x00EC5B, 0x00C0FE, 0xFE0000, 0xFEFEFE, 0x4B4B4B, 0xEF29FE, 0x400080, 0xFEE600,
          0x968000, 0x82C800, 0x007828, 0xFE8C00, 0x8C4600, 0x0000FE, 0xC0C0C0, 0x808080, 0xFE708C,
          0xAE00A8, 0x00987F, 0x00493B);
  private static final List<Integer> VON_NEUMANN_COLOURS =
      List.of(
          0x303030, 0xFF0000, 0xFF7D00, 0xFF9619, 0xFFAF32, 0xFFC84B, 0xFFE164, 0xFFFA7D, 0xFBFF00,
          0x5959FF, 0x6A6AFF, 0x7A7AFF, 0x8B8BFF, 0x1BB01B, 0x24C824, 0x49FF49, 0x6AFF6A, 0xEB2424,
          0xFF3838, 0xFF4949, 0xFF5959, 0xB938FF, 0xBF49FF, 0xC559FF, 0xCB6AFF, 0x00FF80, 0xFF8040,
          0xFFFF80, 0x21D7D7, 0x1BB0B0, 0x189C9C, 0x158989);

  private static final String MARKING_NAMES =
      """
      dead; live; trail; marked, live; marked, dead; start, live; boundary; second mark, live; \
      second mark, dead; blue, live; blue trail; green, live; green trail; live, no trail; \
      vanishing label; live, no trail; label that vanishes; live, no trail; cycling label; \
      live, no trail; cycling label; live, no trail; cycling label; live, no trail; \
      label that cycles; live, no trail""";
  private static final String INVESTIGATOR_NAMES =
      """
      dead; live; live killer; dead killer; always live; always dead; blinking killer, live; \
      blinking killer, dead; live source; dead source; blinking, live; blinking, dead; \
      blinking source, live; blinking source, dead; killer and source; live, barren alone; \
      live killer, barren alone; live to dead cells; live to live cells; \
      blinking, live to dead cells; blinking, live to live cells""";
  private static final List<String> ARROW_KINDS =
      List.of("arrow", "excited arrow", "special arrow", "excited special arrow");
  private static final List<String> DIRECTIONS = List.of("east", "north", "west", "south");
  private static final String CONFLUENT_NAMES =
      """
      confluent; charged confluent; firing confluent; charged and firing confluent; \
      crossing, east or west; crossing, north or south; crossing, both ways""";

  public static final Legend TWO_STATE =
      new Legend(List.of(BACKGROUND, 0xFFFFFF), List.of("dead", "live"));

  /** Copies the lists. */
  public Legend {
    colours = List.copyOf(colours);
    names = List.copyOf(names);
  }

  /** Returns the legend of a built-in rule. Any other runs from red to yellow, with no names. */
  public static Legend of(Automaton automaton) {
    int states = automaton.states();
    if (automaton instanceof Markings) {
      return new Legend(
          states == Markings.HISTORY_STATES ? HISTORY_COLOURS : SUPER_COLOURS,
          split(MARKING_NAMES).subList(0, states));
    }
    if (automaton instanceof Investigator) {
      return new Legend(INVESTIGATOR_COLOURS, split(INVESTIGATOR_NAMES));
    }
    if (automaton instanceof VonNeumann) {
      return new Legend(
          VON_NEUMANN_COLOURS.subList(0, states), vonNeumannNames().subList(0, states));
    }
    List<String> names =
        new ArrayList<>(
            Collections.nCopies(states, automaton instanceof Generations ? "dying" : ""));
    if (automaton instanceof Generations) {
      names.set(0, "dead");
      names.set(1, "live");
    }
    List<Integer> colours = new ArrayList<>(List.of(BACKGROUND));
    colours.addAll(gradient(RED, YELLOW, states - 1));
    return new Legend(colours, names);
  }

  /** Returns that many colours in even steps from the first to the last. */
  public static List<Integer> gradient(int first, int last, int count) {
    List<Integer> colours = new ArrayList<>();
    for (int step = 0; step < count; step++) {
      int colour = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        int from = first >> shift & 0xFF;
        int to = last >> shift & 0xFF;
        colour |= (from + (to - from) * step / Math.max(count - 1, 1)) << shift;
      }
      colours.add(colour);
    }
    return colours;
  }

  private static List<String> vonNeumannNames() {
    List<String> names = new ArrayList<>(List.of("ground"));
    for (String received : List.of("1", "10", "11", "100", "101", "110", "111", "1000")) {
      names.add("being built (" + received + ")");
    }
    for (String kind : ARROW_KINDS) {
      DIRECTIONS.forEach(direction -> names.add(kind + ", " + direction));
    }
    names.addAll(split(CONFLUENT_NAMES));
    return names;
  }

  private static List<String> split(String names) {
    return List.of(names.split("; "));
  }
}
