package org.lifescope.engine;

import static java.math.BigInteger.ONE;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lifescope.testing.Cell.patternOf;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;

class BoundedGridTest {
  private static final Pattern GLIDER = Cell.picture(".O.", "..O", "OOO");
  private static final String[] SHAPES = {
    "PW,H", "TW,H", "TW+3,H", "TW,H-2", "KW*,H", "KW,H*", "KW*+1,H", "KW,H*+1", "CW,H", "SW"
  };

  @RepeatedTest(50)
  void everyTopologyEqualsTheOracle(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    String shape = SHAPES[seed.getCurrentRepetition() % SHAPES.length];
    int width = 4 + random.nextInt(shape.equals("SW") || random.nextBoolean() ? 20 : 130);
    int height = shape.equals("SW") ? width : 3 + random.nextInt(14);
    String base = random.nextBoolean() ? "B3/S23" : RandomRules.of(random.nextInt(99), random);
    Rule rule = Rule.parse(base + ":" + shape.replace("W", "" + width).replace("H", "" + height));
    int left = -(width / 2);
    int top = -(height / 2);
    Set<Cell> start = Cell.soup(random, left, top, width, height);

    Set<Cell> expected =
        NaiveLife.onGrid(
            start,
            rectangle(left, top, width, height),
            cell -> {
              Cell seen = shown(shape, width, height, cell.x() - left, cell.y() - top);
              return seen == null ? null : new Cell(seen.x() + left, seen.y() + top);
            },
            rule::next,
            0,
            37);

    assertAllReach(expected, start, rule, 14, 23);
  }

  /** These grids are too large and empty for a board, so their edges fall to tiles. */
  @RepeatedTest(60)
  void smallSoupsAtTheEdgesOfALargeGridEqualTheOracle(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition() * 7919L);
    String shape = SHAPES[seed.getCurrentRepetition() % SHAPES.length];
    int width = 520 + random.nextInt(100);
    int height = shape.equals("SW") ? width : 520 + random.nextInt(100);
    boolean isLife = random.nextBoolean();
    String base = isLife ? "B3/S23" : RandomRules.of(random.nextInt(99), random);
    Rule rule = Rule.parse(base + ":" + shape.replace("W", "" + width).replace("H", "" + height));
    int left = -(width / 2);
    int top = -(height / 2);
    Predicate<Cell> isInside =
        c -> c.x() >= left && c.x() < left + width && c.y() >= top && c.y() < top + height;
    Set<Cell> start = new HashSet<>();
    for (int soup = 0; soup < (isLife ? 12 : 3); soup++) {
      int x = nearEdge(random, left, width);
      start.addAll(Cell.soup(random, x, nearEdge(random, top, height), 12, 12));
    }
    start.removeIf(isInside.negate());
    Set<Cell> rim = rectangle(left - 1, top - 1, width + 2, 1);
    rim.addAll(rectangle(left - 1, top + height, width + 2, 1));
    rim.addAll(rectangle(left - 1, top, 1, height));
    rim.addAll(rectangle(left + width, top, 1, height));
    int first = 1 + random.nextInt(isLife ? 100 : 16);
    int second = 1 + random.nextInt(isLife ? 100 : 24);

    Set<Cell> expected =
        NaiveLife.onLargeGrid(
            start,
            rim,
            isInside,
            cell -> {
              Cell seen = shown(shape, width, height, cell.x() - left, cell.y() - top);
              return seen == null ? null : new Cell(seen.x() + left, seen.y() + top);
            },
            rule::next,
            first + second);

    try (Engine engine = Engine.builder().threads(1 + random.nextInt(3)).build()) {
      Universe halfway = engine.advance(Universe.of(patternOf(start)).withRule(rule), first);
      assertEquals(expected, Cell.setOf(engine.advance(halfway, second).pattern()), rule::toString);
    }
  }

  /** Hashlife takes an edge a generation at a time, and shares no code with the tiles there. */
  @ParameterizedTest
  @ValueSource(
      strings = {"T700,600", "T600+5,650", "K640*,590", "C555,700", "S600", "P600", "P0,9000"})
  void glidersAndAshAtTheEdgesAgreeOverSeveralRunsOnTiles(String grid) {
    Rule rule = Rule.parse("B3/S23:" + grid);
    Random random = new Random(grid.hashCode());
    Set<Cell> cells = new HashSet<>();
    for (int soup = 0; soup < 8; soup++) {
      int left =
          nearEdge(random, (int) rule.grid().left(), Math.max(600, (int) rule.grid().width()));
      int top = nearEdge(random, (int) rule.grid().top(), (int) rule.grid().height());
      cells.addAll(Cell.soup(random, left, top, 12, 12));
    }
    Universe start = Universe.of(patternOf(cells)).withRule(rule);
    try (Engine tiles = Engine.create();
        Engine hashlife = Engine.builder().algorithm(Algorithm.HASHLIFE).build()) {
      Universe expected = hashlife.advance(start, 2500);
      assertEquals(expected, tiles.advance(tiles.advance(start, 1203), 1297));
    }
  }

  /**
   * A still life on the edge must be felt across the seam, though it does not change. The table is
   * stable only beside its block, so it must also feel that the block has gone.
   */
  @ParameterizedTest
  @ValueSource(strings = {"OO/OO", "OO/OO/../OOOO/O..O"})
  void stillLifesAtASeamAreHitFromEveryLaneAndInEveryPhase(String picture) {
    NaiveLife.Transition life = NaiveLife.counting("3", "23");
    Set<Cell> target = Cell.setOf(Cell.picture(picture.split("/", -1)));
    Set<Cell> start = new HashSet<>();
    int x = 0;
    for (int phase = 0; phase < 8; phase++) {
      Set<Cell> glider = NaiveLife.onPlane(Cell.setOf(GLIDER), life, 0, phase);
      for (int lane = -5; lane <= 5; lane++, x += 240) {
        start.addAll(moved(target, x, 0));
        start.addAll(moved(glider, x + lane - 12, -12));
      }
    }
    Set<Cell> expected = NaiveLife.onPlane(start, life, 0, 64);

    // The seam runs above the block, or between the block and the table.
    for (int top : new int[] {-300, -302, -303}) {
      Pattern wrapped = onTorus(patternOf(moved(start, 0, top)), BigInteger.ZERO, 50_000, 600);
      assertEquals(
          onTorus(patternOf(moved(expected, 0, top)), BigInteger.ZERO, 50_000, 600),
          jump(Algorithm.AUTO, "T50000,600", wrapped, BigInteger.valueOf(64)));
    }
  }

  private static Set<Cell> moved(Set<Cell> cells, int dx, int dy) {
    return cells.stream().map(cell -> new Cell(cell.x() + dx, cell.y() + dy)).collect(toSet());
  }

  /** Returns where a soup starts along one side: mostly at one of the ends, or just short of it. */
  private static int nearEdge(Random random, int first, int length) {
    return switch (random.nextInt(3)) {
      case 0 -> first - 4 + random.nextInt(12);
      case 1 -> first + length - 8 - random.nextInt(12);
      default -> first + random.nextInt(length);
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"T0,9", "T11,0", "P0,12", "P7,0"})
  void infiniteDimensionEqualsTheOracle(String shape) {
    Rule rule = Rule.parse("B36/S23:" + shape);
    int width = (int) rule.grid().width();
    int height = (int) rule.grid().height();
    Set<Cell> grid =
        width == 0
            ? rectangle(-110, -(height / 2), 220, height)
            : rectangle(-(width / 2), -110, width, 220);
    Set<Cell> start = Cell.soup(new Random(shape.hashCode()), -15, -15, 30, 30);
    start.retainAll(grid);
    boolean wraps = shape.startsWith("T");

    Set<Cell> expected =
        NaiveLife.onGrid(
            start,
            grid,
            cell -> wraps ? new Cell(around(cell.x(), width), around(cell.y(), height)) : cell,
            NaiveLife.counting("36", "23"),
            0,
            90);

    assertAllReach(expected, start, rule, 33, 57);
  }

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void gliderOnATorusJumps2To100(Algorithm algorithm) {
    BigInteger moved = ONE.shiftLeft(98);
    assertEquals(
        onTorus(GLIDER, moved, 30, 20), jump(algorithm, "T30,20", GLIDER, ONE.shiftLeft(100)));
  }

  @Test
  void gliderOnTheLargestTorusJumps2To100() {
    int side = 2_000_000_000;
    assertEquals(
        onTorus(GLIDER, ONE.shiftLeft(98), side, side),
        jump(Algorithm.AUTO, "T" + side, GLIDER, ONE.shiftLeft(100)));
  }

  @Test
  void gliderInATubeJumps2To100() {
    BigInteger moved = ONE.shiftLeft(98);
    assertEquals(
        onTorus(GLIDER, moved, 0, 21).translate(moved, BigInteger.ZERO),
        jump(Algorithm.AUTO, "T0,21", GLIDER, ONE.shiftLeft(100)));
  }

  private static void assertAllReach(
      Set<Cell> expected, Set<Cell> start, Rule rule, long firstStep, long secondStep) {
    for (Algorithm algorithm : Algorithm.values()) {
      try (Engine engine = Engine.builder().algorithm(algorithm).build()) {
        Universe halfway = engine.advance(Universe.of(patternOf(start)).withRule(rule), firstStep);
        assertEquals(
            expected,
            Cell.setOf(engine.advance(halfway, secondStep).pattern()),
            algorithm + " under " + rule);
      }
    }
  }

  /** Golly's account of which cell shows at (u, v), counted from the top-left corner. */
  private static Cell shown(String shape, int w, int h, long u, long v) {
    int down = v < 0 ? -1 : v < h ? 0 : 1;
    int across = u < 0 ? -1 : u < w ? 0 : 1;
    if (down == 0 && across == 0) {
      return new Cell(u, v);
    }
    if (down != 0 && across != 0 && "CS".indexOf(shape.charAt(0)) >= 0) {
      return new Cell(u - across, v - down);
    }
    Cell seen =
        switch (shape) {
          case "TW,H" -> new Cell(u, v);
          case "TW+3,H" -> new Cell(u + 3L * down, v);
          case "TW,H-2" -> new Cell(u, v - 2L * across);
          case "KW*,H" -> new Cell(down == 0 ? u : w - 1 - u, v);
          case "KW,H*" -> new Cell(u, across == 0 ? v : h - 1 - v);
          case "KW*+1,H" -> new Cell(down == 0 ? u : w - 2 + w % 2 - u, v);
          case "KW,H*+1" -> new Cell(u, across == 0 ? v : h - 2 + h % 2 - v);
          case "CW,H" -> down == 0 ? new Cell(u, h - 1 - v) : new Cell(w - 1 - u, v);
          case "SW" ->
              down == 0 ? new Cell(v, across < 0 ? 0 : w - 1) : new Cell(down < 0 ? 0 : w - 1, u);
          default -> null;
        };
    return seen == null ? null : new Cell(Math.floorMod(seen.x(), w), Math.floorMod(seen.y(), h));
  }

  /** Moves each cell diagonally around a torus; along an infinite dimension it stays put. */
  private static Pattern onTorus(Pattern pattern, BigInteger moved, int width, int height) {
    long dx = width == 0 ? 0 : moved.mod(BigInteger.valueOf(width)).longValue();
    long dy = moved.mod(BigInteger.valueOf(height)).longValue();
    Set<Cell> cells = new HashSet<>();
    for (Cell cell : Cell.setOf(pattern)) {
      cells.add(new Cell(around(cell.x() + dx, width), around(cell.y() + dy, height)));
    }
    return patternOf(cells);
  }

  private static long around(long position, int length) {
    return length == 0 ? position : Math.floorMod(position + length / 2, length) - length / 2;
  }

  private static Set<Cell> rectangle(int left, int top, int width, int height) {
    Set<Cell> cells = new HashSet<>();
    for (int i = 0; i < width * height; i++) {
      cells.add(new Cell(left + i % width, top + i / width));
    }
    return cells;
  }

  private static Pattern jump(Algorithm algorithm, String grid, Pattern pattern, BigInteger by) {
    try (Engine engine = Engine.builder().algorithm(algorithm).build()) {
      Universe start = Universe.of(pattern).withRule(Rule.parse("B3/S23:" + grid));
      return engine.advance(start, by, Progress.NONE).pattern();
    }
  }
}
