package org.lifescope.engine;

import static java.math.BigInteger.ONE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;

class EngineTest {
  private static final Pattern GLIDER = Cell.picture(".O.", "..O", "OOO");
  private static final Pattern R_PENTOMINO = Cell.picture(".OO", "OO.", ".O.");
  private static final Pattern GOSPER_GUN =
      Cell.picture(
          "........................O...........",
          "......................O.O...........",
          "............OO......OO............OO",
          "...........O...O....OO............OO",
          "OO........O.....O...OO..............",
          "OO........O...O.OO....O.O...........",
          "..........O.....O.......O...........",
          "...........O...O....................",
          "............OO......................");

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void rPentominoSettlesAsPublished(Algorithm algorithm) {
    Pattern end = jump(algorithm, R_PENTOMINO, BigInteger.valueOf(1103));

    assertThat(end.population()).isEqualTo(116);
    assertEquals(Box.of(-240, -258, 501, 525), end.bounds());
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "HASHLIFE", "REFERENCE"})
  void gosperGunAfter2To100(Algorithm algorithm) {
    assertEquals(
        new BigInteger("211275100038038233582783867604"),
        jump(algorithm, GOSPER_GUN, ONE.shiftLeft(100)).population());
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "HASHLIFE", "REFERENCE"})
  void gliderAfter2To10000(Algorithm algorithm) {
    BigInteger moved = ONE.shiftLeft(9998);
    assertEquals(GLIDER.translate(moved, moved), jump(algorithm, GLIDER, ONE.shiftLeft(10_000)));
  }

  @Test
  void gliderAtTheLimitOfTime() {
    BigInteger moved = ONE.shiftLeft(Limits.MAX_LOG2 - 2);
    assertEquals(
        GLIDER.translate(moved, moved),
        jump(Algorithm.AUTO, GLIDER, ONE.shiftLeft(Limits.MAX_LOG2)));
  }

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void farFromTheOriginIsLikeNearIt(Algorithm algorithm) {
    BigInteger far = BigInteger.TEN.pow(100);
    assertEquals(
        GLIDER.translate(far.add(BigInteger.TEN), BigInteger.TEN),
        jump(algorithm, GLIDER.translate(far, BigInteger.ZERO), BigInteger.valueOf(40)));
  }

  @Test
  void settledTilesSkipAnyJump() {
    Pattern blinker = Cell.picture("...", "OOO");
    assertEquals(
        Cell.picture(".O", ".O", ".O"),
        jump(Algorithm.TILES, blinker, ONE.shiftLeft(200).add(ONE)));
  }

  @Test
  void repeatedJumpComesFromTheJumpCache() {
    try (Engine engine = Engine.create()) {
      Universe start = Universe.of(R_PENTOMINO);
      Universe first = engine.advance(start, 1000);
      Universe otherRule = start.withRule(Rule.parse("B36/S23"));
      assertThat(engine.advance(otherRule, 1000).pattern()).isNotEqualTo(first.pattern());
      Universe again = engine.advance(start, 1000);
      assertEquals(first, again);
      assertThat(again.pattern()).isSameAs(first.pattern());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "HASHLIFE, B3/S23",
    "STREAMLIFE, B3/S23",
    "TILES, B3/S23",
    "REFERENCE, B3/S23",
    "AUTO, B3/S23",
    "AUTO, B3/S23:T400",
    "AUTO, 'B3/S23:P100000,400'"
  })
  void aJumpThatBuildsMoreThanTheJumpCacheHoldsIsNotKept(Algorithm algorithm, String rule) {
    Pattern soup = Cell.patternOf(Cell.soup(new Random(1), -200, -200, 400, 400));
    Universe start = Universe.of(soup).withRule(Rule.parse(rule));
    // The cache has room for about 400 nodes, and the soup has over 800.
    try (Engine engine = Engine.builder().algorithm(algorithm).memoryBytes(1 << 20).build()) {
      Pattern first = engine.advance(start, 16).pattern();
      assertThat(engine.advance(start, 16).pattern()).isEqualTo(first).isNotSameAs(first);
    }
  }

  @Test
  void progressRisesToTheEnd() {
    List<BigInteger> reports = new ArrayList<>();
    Progress progress =
        new Progress() {
          @Override
          public void reached(BigInteger generation) {
            reports.add(generation);
          }
        };
    try (Engine engine = Engine.create()) {
      Universe start = Universe.of(R_PENTOMINO).withGeneration(BigInteger.TEN);
      engine.advance(start, BigInteger.valueOf(1000), progress);
    }
    assertThat(reports).hasSizeGreaterThan(1).isSorted().endsWith(BigInteger.valueOf(1010));
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "HASHLIFE", "TILES"})
  void outgrowingTheCapKeepsWhatWasReached(Algorithm algorithm) {
    Set<Cell> cells = Cell.soup(new Random(1), 0, 0, 8, 8);
    Universe start = Universe.of(Cell.patternOf(cells)).withRule(Rule.parse("B2/S"));
    try (Engine engine = Engine.builder().algorithm(algorithm).memoryBytes(50_000).build()) {
      Universe reached =
          assertThrows(MemoryLimitException.class, () -> engine.advance(start, 1 << 20)).reached();

      long generations = reached.generation().longValueExact();
      assertThat(generations).isPositive();
      assertEquals(
          NaiveLife.onPlane(cells, NaiveLife.counting("2", ""), 0, generations),
          Cell.setOf(reached.pattern()));
      assertEquals(GLIDER.translate(ONE, ONE), engine.advance(Universe.of(GLIDER), 4).pattern());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "AUTO, B2/S",
    "HASHLIFE, B2/S",
    "TILES, B2/S",
    "REFERENCE, B2/S",
    "AUTO, B34/S34:T64"
  })
  @Timeout(60)
  void anInterruptEndsAnEndlessJumpAndStaysSet(Algorithm algorithm, String rule) {
    Universe start =
        Universe.of(Cell.patternOf(Cell.soup(new Random(1), -20, -20, 40, 40)))
            .withRule(Rule.parse(rule));
    Thread caller = Thread.currentThread();
    try (Engine engine = Engine.builder().algorithm(algorithm).build()) {
      CompletableFuture.delayedExecutor(50, MILLISECONDS).execute(caller::interrupt);
      Universe reached = engine.advance(start, ONE.shiftLeft(300), Progress.NONE);
      assertThat(Thread.interrupted()).isTrue();
      assertEquals(jump(start, reached.generation()), reached);
    }
  }

  @Test
  @Timeout(60)
  void anInterruptEndsTheWaitForAnotherThreadsJump() {
    Universe start = Universe.of(R_PENTOMINO);
    try (Engine engine = Engine.create()) {
      Progress holdingTheEngine =
          new Progress() {
            @Override
            public void reached(BigInteger generation) {
              Supplier<Universe> interrupted =
                  () -> {
                    Thread.currentThread().interrupt();
                    return engine.advance(start, 5);
                  };
              assertEquals(
                  start,
                  CompletableFuture.supplyAsync(interrupted, task -> new Thread(task).start())
                      .join());
            }
          };
      assertThat(engine.advance(start, ONE, holdingTheEngine).generation()).isOne();
    }
  }

  private static Universe jump(Universe start, BigInteger generations) {
    try (Engine engine = Engine.create()) {
      return engine.advance(start, generations, Progress.NONE);
    }
  }

  @Test
  void jumpBeyondTheLimitIsRefused() {
    assertThatThrownBy(() -> jump(Algorithm.AUTO, GLIDER, ONE.shiftLeft(Limits.MAX_LOG2 + 1)))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("the jump");
  }

  private static Pattern jump(Algorithm algorithm, Pattern pattern, BigInteger generations) {
    try (Engine engine = Engine.builder().algorithm(algorithm).build()) {
      Universe end = engine.advance(Universe.of(pattern), generations, Progress.NONE);
      assertEquals(generations, end.generation());
      return end.pattern();
    }
  }
}
