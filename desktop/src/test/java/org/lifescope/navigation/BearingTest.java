package org.lifescope.navigation;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.testing.Cell;

class BearingTest {
  private static final Box VIEW = Box.of(-50, -50, 100, 100);

  private static Pattern square(long x, long y, long side) {
    return Pattern.filled(Box.of(x, y, side, side));
  }

  @Test
  void thereIsNoneWhileHalfOfTheCellsAreInSight() {
    assertThat(Bearing.of(Pattern.empty(), VIEW)).isEmpty();
    assertThat(Bearing.of(square(0, 0, 2).union(square(900, 0, 2)), VIEW)).isEmpty();
  }

  @Test
  void itPointsToMostOfTheCells() {
    Pattern cells = square(0, 0, 1).union(square(-900, 900, 3));

    assertThat(Bearing.of(cells, VIEW)).contains(new Bearing(90, Direction.SOUTH_WEST, null));
    assertThat(Bearing.of(cells.union(square(900, -900, 3)), VIEW))
        .contains(new Bearing(94, null, null));
  }

  @Test
  void withNothingInSightItPointsToTheNearestAtAnyDistance() {
    BigInteger far = ONE.shiftLeft(2000);
    Pattern near = square(0, 0, 1).translate(ZERO, far.negate());
    Pattern many = square(0, 0, 500).translate(far.shiftLeft(3), ZERO);

    assertThat(Bearing.of(near.union(many), VIEW))
        .contains(new Bearing(100, Direction.NORTH, near.bounds()));
  }

  @RepeatedTest(20)
  void aLiveCellNearABoxIsAtMostTwiceAsFarAsTheNearest(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Set<Cell> cells =
        Stream.generate(() -> new Cell(random.nextInt(9000) - 4500, random.nextInt(9000) - 4500))
            .limit(30)
            .collect(Collectors.toSet());
    long nearest =
        cells.stream()
            .mapToLong(cell -> Math.max(Math.abs(cell.x()), Math.abs(cell.y())))
            .min()
            .orElseThrow();

    Box found = Places.liveCellNear(Cell.patternOf(cells), Box.of(0, 0, 1, 1));

    assertThat(cells).contains(new Cell(found.left().longValue(), found.top().longValue()));
    assertThat(found.left().abs().max(found.top().abs()).longValue())
        .isLessThanOrEqualTo(2 * nearest);
  }
}
