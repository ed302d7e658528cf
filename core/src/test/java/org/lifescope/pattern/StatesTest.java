package org.lifescope.pattern;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.testing.Cell;
import org.lifescope.testing.States;

/** Every edit of a pattern of many states, against a map from cells to states. */
class StatesTest {
  private static final BigInteger FAR = BigInteger.TEN.pow(300).add(BigInteger.valueOf(7));

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 7, 26, 256})
  void editsKeepEveryState(int states) {
    Random random = new Random(states);
    for (int round = 0; round < 20; round++) {
      Map<Cell, Integer> cells = soup(random, states);
      Pattern pattern = States.toPattern(cells);
      assertThat(States.mapOf(pattern)).isEqualTo(cells);
      assertThat(pattern.highestState()).isEqualTo(Collections.max(cells.values()));
      cells.forEach(
          (cell, state) ->
              assertThat(pattern.state(BigInteger.valueOf(cell.x()), BigInteger.valueOf(cell.y())))
                  .isEqualTo(state));

      int dx = random.nextInt(200) - 100;
      assertThat(
              pattern
                  .translate(FAR, FAR)
                  .translate(BigInteger.valueOf(dx).subtract(FAR), FAR.negate()))
          .isEqualTo(moved(cells, cell -> new Cell(cell.x() + dx, cell.y())));
      assertThat(pattern.transform(Symmetry.ROTATE_CLOCKWISE))
          .isEqualTo(moved(cells, cell -> new Cell(-cell.y(), cell.x())));
      assertThat(pattern.transform(Symmetry.FLIP_TOP_BOTTOM))
          .isEqualTo(moved(cells, cell -> new Cell(cell.x(), -cell.y())));
      Map<Cell, Integer> inside = new HashMap<>(cells);
      inside
          .keySet()
          .removeIf(cell -> cell.x() < -3 || cell.x() > 17 || cell.y() < 2 || cell.y() > 10);
      assertThat(pattern.crop(Box.of(-3, 2, 21, 9))).isEqualTo(States.toPattern(inside));
      assertThat(pattern.mapStates(state -> state * 7 % 5))
          .isEqualTo(combined(cells, cells, (a, b) -> a * 7 % 5));

      Map<Cell, Integer> others = soup(random, Math.min(states, 2 + random.nextInt(4)));
      Pattern other = States.toPattern(others);
      assertThat(pattern.union(other)).isEqualTo(combined(cells, others, (a, b) -> b != 0 ? b : a));
      assertThat(other.intersect(pattern))
          .isEqualTo(combined(others, cells, (a, b) -> b != 0 ? a : 0));
      assertThat(pattern.minus(other)).isEqualTo(combined(cells, others, (a, b) -> b != 0 ? 0 : a));
      assertThat(pattern.xor(other))
          .isEqualTo(combined(cells, others, (a, b) -> a == b ? 0 : b != 0 ? b : a));
    }
  }

  @Test
  void patternsThatDifferInOneStateAreNotEqual() {
    List<Pattern> patterns =
        IntStream.range(0, 256)
            .mapToObj(state -> Pattern.builder().add(0, 0, 255).add(1, 0, state).build())
            .toList();
    assertThat(patterns).doesNotHaveDuplicates();
    assertThat(Pattern.builder().add(0, 0, 200).add(0, 0).build()).isEqualTo(Cell.picture("O"));
  }

  @Test
  void statesAreCountedAtAnySize() {
    Box huge = new Box(FAR, FAR.negate(), FAR, FAR);
    Pattern pattern =
        Pattern.filled(huge)
            .mapStates(state -> 200)
            .union(Pattern.builder().add(FAR, FAR.negate(), 3).add(0, 0).build());
    assertThat(pattern.populationByState())
        .containsExactly(
            Map.entry(1, ONE), Map.entry(3, ONE), Map.entry(200, FAR.pow(2).subtract(ONE)));
  }

  @Test
  void aStateBeyondTheLastIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Pattern.builder().add(0, 0, 256));
    assertThatIllegalArgumentException().isThrownBy(() -> Cell.picture("O").mapStates(state -> -1));
  }

  private static Map<Cell, Integer> soup(Random random, int states) {
    return States.soup(random, -random.nextInt(20), -random.nextInt(20), 36, states);
  }

  private static Pattern moved(Map<Cell, Integer> cells, UnaryOperator<Cell> move) {
    Map<Cell, Integer> moved = new HashMap<>();
    cells.forEach((cell, state) -> moved.put(move.apply(cell), state));
    return States.toPattern(moved);
  }

  private static Pattern combined(
      Map<Cell, Integer> first, Map<Cell, Integer> second, IntBinaryOperator operator) {
    Map<Cell, Integer> cells = new HashMap<>(first);
    cells.putAll(second);
    cells.replaceAll(
        (cell, unused) ->
            operator.applyAsInt(first.getOrDefault(cell, 0), second.getOrDefault(cell, 0)));
    return States.toPattern(cells);
  }
}
