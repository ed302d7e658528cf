package org.lifescope.rule;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.Grid.Topology;

/** Golly's notation for a bounded grid, which follows a colon in a rule string. */
final class GridSuffix {
  private static final String SIDE = "(\\d{1,18})?(\\*)?([-+]\\d{0,18})?(\\*)?";
  private static final Pattern SYNTAX = Pattern.compile("([PTKCS])" + SIDE + "(?:," + SIDE + ")?");
  private static final int WIDTH_GROUP = 2;
  private static final int HEIGHT_GROUP = 6;

  private GridSuffix() {}

  /** A width or a height as it is written, such as 30*+1. */
  private record GridSide(long length, boolean twisted, long shift) {}

  /**
   * Reads what follows the colon. As in Golly, a missing width is infinite, a missing height equals
   * the width, and a colon or a letter with nothing after it is the plane with no edge.
   */
  static Grid parse(String suffix) {
    if (suffix.isEmpty() || (suffix.length() == 1 && "PTKCSptkcs".contains(suffix))) {
      return Grid.UNBOUNDED;
    }
    Matcher matcher = SYNTAX.matcher(suffix.toUpperCase(Locale.ROOT));
    if (!matcher.matches()) {
      throw new IllegalArgumentException(
          "a grid is P, T, K, C or S with a width and a height, as in :T30,20");
    }
    GridSide width = side(matcher, WIDTH_GROUP);
    GridSide height =
        suffix.endsWith(",") || !suffix.contains(",")
            ? new GridSide(width.length(), false, 0)
            : side(matcher, HEIGHT_GROUP);
    char letter = matcher.group(1).charAt(0);
    if (letter == 'K' ? width.twisted() && height.twisted() : width.twisted() || height.twisted()) {
      throw new IllegalArgumentException("a * marks one side of a Klein bottle, and nothing else");
    }
    Topology topology =
        switch (letter) {
          case 'P' -> Topology.PLANE;
          case 'T' -> Topology.TORUS;
          case 'K' -> width.twisted() ? Topology.KLEIN_TOP_BOTTOM : Topology.KLEIN_LEFT_RIGHT;
          case 'C' -> Topology.CROSS_SURFACE;
          default -> Topology.SPHERE;
        };
    return Grid.of(topology, width.length(), height.length(), width.shift(), height.shift());
  }

  /** Returns the suffix with its colon. */
  static String write(Grid grid) {
    Topology topology = grid.topology();
    String sides =
        write(grid.width(), topology == Topology.KLEIN_TOP_BOTTOM, grid.shiftX())
            + ","
            + write(grid.height(), topology == Topology.KLEIN_LEFT_RIGHT, grid.shiftY());
    return switch (topology) {
      case PLANE -> ":P" + sides;
      case TORUS -> ":T" + sides;
      case KLEIN_TOP_BOTTOM, KLEIN_LEFT_RIGHT -> ":K" + sides;
      case CROSS_SURFACE -> ":C" + sides;
      case SPHERE -> ":S" + grid.width();
    };
  }

  private static String write(long length, boolean twisted, long shift) {
    return length + (twisted ? "*" : "") + (shift > 0 ? "+" : "") + (shift == 0 ? "" : shift);
  }

  private static GridSide side(Matcher matcher, int group) {
    boolean twisted = matcher.group(group + 1) != null || matcher.group(group + 3) != null;
    return new GridSide(number(matcher.group(group)), twisted, number(matcher.group(group + 2)));
  }

  private static long number(@Nullable String digits) {
    return digits == null || digits.equals("+") || digits.equals("-") ? 0 : Long.parseLong(digits);
  }
}
