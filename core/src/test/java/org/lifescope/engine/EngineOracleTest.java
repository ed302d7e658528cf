package org.lifescope.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lifescope.testing.Cell.patternOf;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;

/** Every algorithm, on one thread and on several, against the naive oracle. */
class EngineOracleTest {
  private static final NaiveLife.Transition LIFE = NaiveLife.counting("3", "23");

  @RepeatedTest(8)
  void mixedStepsAndRuleChanges(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Set<Cell> cells = soup(random, 24);
    List<Universe> expected = new ArrayList<>(List.of(Universe.of(patternOf(cells))));
    long generation = 0;
    for (int leg = 0; leg < 8; leg++) {
      boolean life = random.nextInt(3) > 0;
      String birth = life ? "3" : RandomRules.some("2345678", random);
      String survival = life ? "23" : RandomRules.some("012345678", random);
      long step = 1L + random.nextInt(life ? 1 << random.nextInt(8) : 9);
      cells = NaiveLife.onPlane(cells, NaiveLife.counting(birth, survival), generation, step);
      generation += step;
      Rule rule = Rule.parse("B" + birth + "/S" + survival);
      expected.add(new Universe(patternOf(cells), rule, BigInteger.valueOf(generation)));
    }
    assertAllFollow(expected, UnaryOperator.identity());
  }

  @RepeatedTest(3 * RandomRules.FAMILIES)
  void rulesOfEveryFamily(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Rule rule = Rule.parse(RandomRules.of(seed.getCurrentRepetition(), random));
    List<Universe> expected = history(soup(random, 10), rule, rule::next, 1, 2, 1, 11, 3, 16);
    assertAllFollow(expected, UnaryOperator.identity());
  }

  @RepeatedTest(4)
  void tinyMemoryCap(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    List<Universe> expected = history(soup(random, 70), Rule.LIFE, LIFE, 256, 3, 200);
    long cap = 90_000L + random.nextInt(100_000);
    assertAllFollow(
        expected,
        builder -> builder.memoryBytes(cap),
        Algorithm.AUTO,
        Algorithm.HASHLIFE,
        Algorithm.STREAMLIFE,
        Algorithm.TILES);
    assertAllFollow(
        expected.subList(1, 3), builder -> builder.memoryBytes(cap), Algorithm.REFERENCE);
  }

  @RepeatedTest(4)
  void noPatienceForcesChangesOfStepAndAlgorithm(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    List<Universe> expected = history(soup(random, 110), Rule.LIFE, LIFE, 300, 1, 128);
    long cap = random.nextBoolean() ? 300_000 : 50_000_000;
    assertAllFollow(
        expected,
        builder -> builder.patienceNanos(20_000).memoryBytes(cap),
        Algorithm.AUTO,
        Algorithm.HASHLIFE);
  }

  @RepeatedTest(3)
  void cancellingKeepsTheGenerationsDone(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    long[] singleSteps = new long[200];
    Arrays.fill(singleSteps, 1);
    List<Universe> expected = history(soup(random, 48), Rule.LIFE, LIFE, singleSteps);
    for (Algorithm algorithm : Algorithm.values()) {
      try (Engine engine = builder(algorithm, 1 + random.nextInt(4)).patienceNanos(1).build()) {
        Universe now = expected.get(0);
        int calls = 0;
        for (int polls = 1; now.generation().intValue() < 200; polls += 1 + polls / 4, calls++) {
          BigInteger left = BigInteger.valueOf(200).subtract(now.generation());
          now = engine.advance(now, left, cancelAfter(polls));
          assertEquals(expected.get(now.generation().intValue()), now, algorithm.name());
        }
        assertThat(calls).as("calls that %s needed", algorithm).isGreaterThan(1);
      }
    }
  }

  private static void assertAllFollow(
      List<Universe> expected, UnaryOperator<Engine.Builder> settings, Algorithm... only) {
    for (Algorithm algorithm : only.length == 0 ? Algorithm.values() : only) {
      for (int threads : algorithm == Algorithm.REFERENCE ? List.of(1) : List.of(1, 2, 16)) {
        try (Engine engine = settings.apply(builder(algorithm, threads)).build()) {
          Universe now = expected.get(0);
          for (Universe next : expected.subList(1, expected.size())) {
            long step = next.generation().subtract(now.generation()).longValue();
            now = engine.advance(now.withRule(next.rule()), step);
            assertEquals(next, now, algorithm + " on " + threads + " threads");
          }
          Universe before = expected.get(expected.size() - 2);
          BigInteger lastStep = now.generation().subtract(before.generation());
          Summary summary = engine.summarize(before.withRule(now.rule()), lastStep, Progress.NONE);
          assertEquals(Summary.of(now), summary, algorithm + " on " + threads + " threads");
        }
      }
    }
  }

  private static List<Universe> history(
      Set<Cell> start, Rule rule, NaiveLife.Transition transition, long... steps) {
    List<Universe> history = new ArrayList<>(List.of(Universe.of(patternOf(start)).withRule(rule)));
    Set<Cell> cells = start;
    long generation = 0;
    for (long step : steps) {
      cells = NaiveLife.onPlane(cells, transition, generation, step);
      generation += step;
      history.add(new Universe(patternOf(cells), rule, BigInteger.valueOf(generation)));
    }
    return history;
  }

  private static Set<Cell> soup(Random random, int side) {
    long far = random.nextBoolean() ? 60 : 1L << 40;
    return Cell.soup(random, random.nextLong(-far, far), random.nextLong(-far, far), side, side);
  }

  private static Engine.Builder builder(Algorithm algorithm, int threads) {
    return Engine.builder().algorithm(algorithm).threads(threads);
  }

  private static Progress cancelAfter(int polls) {
    AtomicInteger left = new AtomicInteger(polls);
    return new Progress() {
      @Override
      public boolean isCancelled() {
        return left.decrementAndGet() < 0;
      }
    };
  }
}
