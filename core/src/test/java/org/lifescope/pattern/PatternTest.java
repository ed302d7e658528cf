package org.lifescope.pattern;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lifescope.testing.Cell.patternOf;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.lifescope.testing.Cell;

class PatternTest {
  private static final Pattern GLIDER = Cell.picture(".O.", "..O", "OOO");

  @RepeatedTest(40)
  void measuresMatchTheSetOfCells(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Set<Cell> cells = scattered(random);
    Pattern pattern = patternOf(cells);
    LongSummaryStatistics xs = cells.stream().mapToLong(Cell::x).summaryStatistics();
    LongSummaryStatistics ys = cells.stream().mapToLong(Cell::y).summaryStatistics();

    assertEquals(cells, Cell.setOf(pattern));
    assertThat(pattern.population()).isEqualTo(cells.size());
    assertThat(pattern.bounds())
        .isEqualTo(
            Box.spanning(
                BigInteger.valueOf(xs.getMin()),
                BigInteger.valueOf(ys.getMin()),
                BigInteger.valueOf(xs.getMax()),
                BigInteger.valueOf(ys.getMax())));
    for (Cell cell : scattered(random)) {
      assertEquals(
          cells.contains(cell) ? 1 : 0,
          pattern.state(BigInteger.valueOf(cell.x()), BigInteger.valueOf(cell.y())));
    }
  }

  @RepeatedTest(40)
  void translateMovesEveryCell(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Set<Cell> cells = scattered(random);
    long dx = (random.nextLong(200) - 100) << random.nextInt(9);
    long dy = (random.nextLong(200) - 100) << random.nextInt(40);
    Set<Cell> moved = cells.stream().map(c -> new Cell(c.x() + dx, c.y() + dy)).collect(toSet());

    assertEquals(
        patternOf(moved),
        patternOf(cells).translate(BigInteger.valueOf(dx), BigInteger.valueOf(dy)));
  }

  @RepeatedTest(10)
  void transformTurnsAboutTheOrigin(RepetitionInfo seed) {
    Set<Cell> cells = scattered(new Random(seed.getCurrentRepetition()));
    for (Symmetry symmetry : Symmetry.values()) {
      Set<Cell> turned = cells.stream().map(c -> turn(c.x(), c.y(), symmetry)).collect(toSet());
      assertEquals(patternOf(turned), patternOf(cells).transform(symmetry), symmetry.name());
    }
  }

  @RepeatedTest(40)
  void booleanOperationsMatchSets(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Set<Cell> a = scattered(random);
    Set<Cell> b = scattered(random);
    Set<Cell> all = Stream.concat(a.stream(), b.stream()).collect(toSet());

    assertEquals(patternOf(all), patternOf(a).union(patternOf(b)));
    assertEquals(those(a, b::contains), patternOf(a).intersect(patternOf(b)));
    assertEquals(those(a, c -> !b.contains(c)), patternOf(a).minus(patternOf(b)));
    assertEquals(those(all, c -> a.contains(c) != b.contains(c)), patternOf(a).xor(patternOf(b)));
  }

  @RepeatedTest(80)
  void cropAndClearSplitAtTheBox(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Set<Cell> cells = scattered(random);
    Box box =
        Box.of(
            random.nextInt(160) - 120,
            random.nextInt(160) - 120,
            random.nextInt(200),
            random.nextInt(200));
    Predicate<Cell> inside =
        c -> box.contains(BigInteger.valueOf(c.x()), BigInteger.valueOf(c.y()));

    assertEquals(those(cells, inside), patternOf(cells).crop(box));
    assertEquals(those(cells, inside.negate()), patternOf(cells).clear(box));
  }

  @Test
  void filledBoxIsExactAtTheLimit() {
    BigInteger far = ONE.shiftLeft(Limits.MAX_LOG2 - 1);
    Box box =
        new Box(
            far.negate().add(BigInteger.valueOf(3)),
            BigInteger.valueOf(-7),
            far,
            far.add(BigInteger.valueOf(5)));
    Pattern filled = Pattern.filled(box);

    assertEquals(box, filled.bounds());
    assertEquals(box.width().multiply(box.height()), filled.population());
  }

  @Test
  void farJourneyAndBackChangesNothing() {
    BigInteger far = ONE.shiftLeft(20_000).add(BigInteger.valueOf(12_345));
    Pattern away = GLIDER.translate(far, far.negate());

    assertEquals(GLIDER.bounds().translate(far, far.negate()), away.bounds());
    assertEquals(GLIDER, away.translate(far.negate(), far));
  }

  @Test
  void translateBeyondTheLimitIsRefused() {
    assertThatThrownBy(() -> GLIDER.translate(ONE.shiftLeft(1_000_000), ZERO))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("2^" + Limits.MAX_LOG2);
  }

  @Test
  void builderTakesTheEndsOfLong() {
    Set<Cell> corners =
        Set.of(new Cell(Long.MIN_VALUE, Long.MIN_VALUE), new Cell(Long.MAX_VALUE, Long.MAX_VALUE));
    assertEquals(corners, Cell.setOf(patternOf(corners)));
  }

  @Test
  void footprintCountsSharedPartsOnce() {
    assertThat(Pattern.footprintBytes(List.of(GLIDER, GLIDER)))
        .isPositive()
        .isEqualTo(Pattern.footprintBytes(List.of(GLIDER)));
  }

  private static Set<Cell> scattered(Random random) {
    Set<Cell> cells = new HashSet<>();
    for (int i = 0; i < 4; i++) {
      cells.addAll(Cell.soup(random, random.nextInt(120) - 80, random.nextInt(120) - 80, 35, 20));
    }
    return cells;
  }

  private static Pattern those(Set<Cell> cells, Predicate<Cell> wanted) {
    return patternOf(cells.stream().filter(wanted).collect(toSet()));
  }

  private static Cell turn(long x, long y, Symmetry symmetry) {
    return switch (symmetry) {
      case IDENTITY -> new Cell(x, y);
      case ROTATE_CLOCKWISE -> new Cell(-y, x);
      case ROTATE_HALF -> new Cell(-x, -y);
      case ROTATE_ANTICLOCKWISE -> new Cell(y, -x);
      case FLIP_LEFT_RIGHT -> new Cell(-x, y);
      case FLIP_TOP_BOTTOM -> new Cell(x, -y);
      case TRANSPOSE -> new Cell(y, x);
      case ANTI_TRANSPOSE -> new Cell(-y, -x);
    };
  }
}
