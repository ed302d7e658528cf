package org.lifescope.analysis;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.testing.SmallLife.BLINKER;
import static org.lifescope.testing.SmallLife.BLOCK;
import static org.lifescope.testing.SmallLife.GLIDER;
import static org.lifescope.testing.SmallLife.LIGHTWEIGHT;
import static org.lifescope.testing.SmallLife.after;
import static org.lifescope.testing.SmallLife.moved;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;
import org.lifescope.testing.States;

class NeedleTest {
  private final Engine engine = Engine.builder().memoryBytes(32 << 20).threads(1).build();

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  static IntStream seeds() {
    return IntStream.range(0, 60);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void findsWhatAScanOfEveryPlaceFinds(int seed) {
    Random random = new Random(seed);
    boolean repeats = seed % 2 == 0;
    Pattern cells =
        repeats
            ? List.of(GLIDER, BLOCK, BLINKER, LIGHTWEIGHT).get(seed / 2 % 4)
            : scattered(random, 2 + random.nextInt(40));
    // Under this rule every cell ages and dies, so nothing repeats.
    Rule rule = repeats ? Rule.LIFE : Rule.parse("//4");
    List<Pattern> phases =
        IntStream.range(0, repeats ? 4 : 1)
            .mapToObj(time -> time == 0 ? cells : after(cells, time))
            .toList();
    Pattern pattern = Pattern.empty();
    for (int i = 0; i < 60; i++) {
      Pattern part =
          i % 3 == 0
              ? scattered(random, 3)
              : phases
                  .get(random.nextInt(phases.size()))
                  .transform(List.of(Symmetry.values()).get(random.nextInt(8)));
      pattern =
          pattern.union(
              moved(
                  part.mapStates(state -> repeats ? 1 : state),
                  random.nextInt(130) - 65,
                  random.nextInt(130) - 65));
    }
    pattern = moved(pattern, (long) random.nextInt(3) << 40, -(long) random.nextInt(3) << 33);

    Set<Map<Cell, Integer>> expected = scan(pattern, phases);
    List<Box> boxes = expected.stream().map(copy -> States.toPattern(copy).bounds()).toList();
    Matches matches = Needle.of(Universe.of(cells).withRule(rule), engine).findIn(pattern);
    assertThat(expected).isNotEmpty();
    assertThat(matches.count()).isEqualTo(expected.size());
    assertThat(matches.leftmost(1000))
        .containsExactlyInAnyOrderElementsOf(boxes)
        .isSortedAccordingTo(Comparator.comparing(Box::left).thenComparing(Box::top));
    assertThat(IntStream.range(0, boxes.size()).mapToObj(i -> matches.get(BigInteger.valueOf(i))))
        .containsExactlyInAnyOrderElementsOf(boxes);
    assertThat(matches.cells())
        .isEqualTo(
            expected.stream().map(States::toPattern).reduce(Pattern.empty(), Pattern::union));
  }

  private static Pattern scattered(Random random, int side) {
    PatternBuilder builder = Pattern.builder();
    for (int i = 0; i < 3; i++) {
      builder.add(random.nextInt(side), (long) i * side / 3 + i, 1 + random.nextInt(3));
    }
    return builder.build();
  }

  /** Tries each shape with its first cell on each live cell. */
  private static Set<Map<Cell, Integer>> scan(Pattern pattern, List<Pattern> phases) {
    Map<Cell, Integer> all = States.mapOf(pattern);
    Set<Map<Cell, Integer>> copies = new HashSet<>();
    for (Pattern phase : phases) {
      for (Symmetry symmetry : Symmetry.values()) {
        Map<Cell, Integer> shape = States.mapOf(phase.transform(symmetry));
        Cell first = shape.keySet().iterator().next();
        for (Cell place : all.keySet()) {
          Map<Cell, Integer> copy = new HashMap<>();
          shape.forEach(
              (cell, state) ->
                  copy.put(
                      new Cell(cell.x() - first.x() + place.x(), cell.y() - first.y() + place.y()),
                      state));
          if (copy.keySet().stream()
              .flatMap(
                  cell ->
                      IntStream.range(0, 9)
                          .mapToObj(i -> new Cell(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1)))
              .allMatch(cell -> Objects.equals(all.get(cell), copy.get(cell)))) {
            copies.add(copy);
          }
        }
      }
    }
    return copies;
  }

  @Test
  void countsAreExactAtAnySize() {
    Pattern pattern = BLOCK;
    for (int doubling = 0; doubling < 100; doubling++) {
      BigInteger step = BigInteger.valueOf(3).shiftLeft(doubling);
      pattern = pattern.union(pattern.translate(step, ZERO));
      pattern = pattern.union(pattern.translate(ZERO, step));
    }
    Matches matches = Needle.of(Universe.of(BLOCK), engine).findIn(pattern);
    assertThat(matches.count()).isEqualTo(ONE.shiftLeft(200));
    assertThat(matches.leftmost(2)).containsExactly(Box.of(0, 0, 2, 2), Box.of(0, 3, 2, 2));
    assertThat(matches.cells()).isEqualTo(pattern);
  }

  @Test
  void markingsNeitherCountNorTouch() {
    Pattern marked =
        Pattern.filled(Box.of(-3, -3, 9, 9))
            .mapStates(state -> 2)
            .union(GLIDER.mapStates(state -> 3));
    Universe glider = Universe.of(GLIDER).withRule(Rule.parse("LifeHistory"));
    assertThat(Needle.of(glider, engine).findIn(marked).count()).isOne();
  }

  @Test
  void aReplacementIsTurnedAsItsCopyIs() {
    Pattern bar = Pattern.filled(Box.of(0, 0, 40, 1));
    Pattern pattern = BLINKER.union(Pattern.filled(Box.of(-9, 5, 1, 3))).union(moved(BLOCK, 7, 7));
    assertThat(Needle.of(Universe.of(BLINKER), engine).replaceIn(pattern, bar))
        .isEqualTo(bar.union(Pattern.filled(Box.of(-9, 5, 1, 40))).union(moved(BLOCK, 7, 7)));
  }

  @Test
  void anEmptyOrLargeNeedleIsRefused() {
    assertThatThrownBy(() -> Needle.of(Universe.of(Pattern.empty()), engine))
        .hasMessageContaining("no live cells");
    Pattern widest = BLOCK.union(moved(BLOCK, 498, 0));
    assertThat(Needle.of(Universe.of(widest), engine).findIn(moved(widest, 77, -5)).leftmost(9))
        .containsExactly(Box.of(77, -5, 500, 2));
    assertThatThrownBy(() -> Needle.of(Universe.of(BLOCK.union(moved(BLOCK, 499, 0))), engine))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("500 by 500");
  }
}
