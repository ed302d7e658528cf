package org.lifescope.analysis;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.analysis.Samples.GLIDER;
import static org.lifescope.analysis.Samples.GOSPER_GUN;
import static org.lifescope.analysis.Samples.R_PENTOMINO;
import static org.lifescope.analysis.Samples.rle;

import java.math.BigInteger;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.analysis.Identity.Cutoff;
import org.lifescope.analysis.Identity.Growth;
import org.lifescope.analysis.Identity.Kind;
import org.lifescope.analysis.growth.GrowthSearch;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;

/** Searches are cut short at a generation and not at a time, so a machine's speed is no matter. */
@Timeout(120)
class CutoffTest {
  private static final Universe NOAHS_ARK =
      Universe.of(rle("2bobo$5bo$bo2bo$3o6$13bo$12bobo2$11bo2bo$11b2o$11bo!"));
  private static final Universe EXPLOSION =
      Universe.of(rle("2o$2bo$o!")).withRule(Rule.parse("B2/S"));

  @AfterEach
  void clearTheFlag() {
    Thread.interrupted();
  }

  /** Its law cannot be found before the last of these generations. */
  @ParameterizedTest
  @ValueSource(ints = {100, 5000, 32_768})
  void anArkOutOfTimeIsNotCalledIrregular(int generation) {
    Identity identity = cutShort(NOAHS_ARK, generation, Cutoff.TIMED_OUT);
    assertThat(identity.cutoff()).contains(Cutoff.TIMED_OUT);
    assertThat(identity.growth()).isEmpty();
    assertThat(identity.period()).isEmpty();
    assertThat(identity.toString()).contains("Time ran out");
  }

  @Test
  void anArkWithTimeEnoughHasItsPublishedPeriod() {
    assertThat(Samples.identify(NOAHS_ARK).headline()).isEqualTo("Grows linearly, period 1,344");
  }

  @ParameterizedTest
  @CsvSource({"TIMED_OUT, time ran out", "STOPPED, stopped", "OUT_OF_MEMORY, memory ran out"})
  void growthThatWasSeenIsReportedWithTheCauseAndNoLaw(Cutoff cause, String words) {
    Identity identity = cutShort(EXPLOSION, 1200, cause);
    assertThat(identity.cutoff()).contains(cause);
    assertThat(identity.kind()).isEqualTo(Kind.GROWS);
    assertThat(identity.growth()).isEmpty();
    assertThat(identity.period()).isEmpty();
    assertThat(identity.headline()).isEqualTo("Grows so far: " + words);
  }

  @ParameterizedTest
  @CsvSource({"TIMED_OUT, time ran out", "STOPPED, stopped", "OUT_OF_MEMORY, memory ran out"})
  void anUnknownAnswerGivesTheCauseAndHowFarItLooked(Cutoff cause, String words) {
    Identity identity = cutShort(Universe.of(R_PENTOMINO), 200, cause);
    assertThat(identity.cutoff()).contains(cause);
    assertThat(identity.headline()).isEqualTo("Unknown: " + words);
    assertThat(identity.generation()).isBetween(BigInteger.valueOf(100), BigInteger.valueOf(200));
    assertThat(identity.toString()).contains("generation " + identity.generation());
  }

  @Test
  void aLawIsReportedAsFarAsItWasTestedAndWithNoPeriod() {
    try (Engine engine = Engine.create()) {
      Evolution evolution = new Evolution(Universe.of(GOSPER_GUN), engine, Progress.NONE);
      for (int log2 = 0; log2 <= 12; log2++) {
        evolution.at(ONE.shiftLeft(log2));
      }
      GrowthSearch search = new GrowthSearch(evolution);
      for (int turn = 0; turn < 10; turn++) {
        assertThat(search.takeTurn()).isEmpty();
      }

      Identity seen = new Answers(evolution).cutShort(search, Cutoff.TIMED_OUT);

      assertThat(seen.headline()).isEqualTo("Grows linearly so far: time ran out");
      assertThat(seen.growth()).contains(Growth.LINEAR);
      assertThat(seen.period()).isEmpty();
      assertThat(seen.toString()).contains("gains 5 cells every 30 generations");
      Universe there = engine.advance(evolution.start(), seen.generation().longValueExact());
      assertThat(seen.population()).isEqualTo(there.pattern().population());
    }
  }

  @Test
  void aTimeLimitMarksOnlyTheAnswerThatItCutShort() {
    try (Engine engine = Engine.create()) {
      Universe glider = Universe.of(GLIDER);
      assertThat(Identifier.identify(glider, engine, Progress.NONE, Duration.ZERO).cutoff())
          .contains(Cutoff.TIMED_OUT);
      Identity whole =
          Identifier.identify(glider, engine, Progress.NONE, ChronoUnit.FOREVER.getDuration());
      assertThat(whole.kind()).isEqualTo(Kind.SPACESHIP);
      assertThat(whole.cutoff()).isEmpty();
    }
  }

  @Test
  void anEngineWithTooLittleMemorySaysSo() {
    try (Engine engine = Engine.builder().memoryBytes(100_000).build()) {
      Identity identity = Identifier.identify(EXPLOSION, engine, Progress.NONE);
      assertThat(identity.cutoff()).contains(Cutoff.OUT_OF_MEMORY);
      assertThat(identity.growth()).isEmpty();
    }
  }

  @Test
  void aLimitIsNamed() {
    BigInteger last = ONE.shiftLeft(Limits.MAX_LOG2).subtract(ONE);
    Identity identity = Samples.identify(Universe.of(R_PENTOMINO).withGeneration(last));
    assertThat(identity.cutoff()).contains(Cutoff.BEYOND_LIMIT);
    assertThat(identity.toString()).contains("2^" + Limits.MAX_LOG2);
  }

  @Test
  void anInterruptEndsAnEndlessSearchAndLeavesTheFlagSet() {
    Thread caller = Thread.currentThread();
    try (Engine engine = Engine.create()) {
      Identity identity = Identifier.identify(EXPLOSION, engine, at(200, caller::interrupt));
      assertThat(identity.cutoff()).contains(Cutoff.STOPPED);
      assertThat(identity.generation()).isLessThanOrEqualTo(BigInteger.valueOf(200));
      assertThat(caller.isInterrupted()).isTrue();
    }
  }

  private static Identity cutShort(Universe universe, int generation, Cutoff cause) {
    AtomicBoolean isDue = new AtomicBoolean();
    Duration limit = Duration.ofDays(1);
    AtomicLong nanos = new AtomicLong();
    // The clock ticks whenever it is read, and passes the limit at the generation.
    LongSupplier clock = () -> nanos.addAndGet(100_000) + (isDue.get() ? limit.toNanos() : 0);
    Progress progress =
        new Progress() {
          @Override
          public boolean isCancelled() {
            return isDue.get() && cause == Cutoff.STOPPED;
          }

          @Override
          public void reached(BigInteger reached) {
            if (reached.compareTo(BigInteger.valueOf(generation)) >= 0) {
              isDue.set(true);
              if (cause == Cutoff.OUT_OF_MEMORY) {
                throw new OutOfMemoryError();
              }
            }
          }
        };
    try (Engine engine = Engine.create()) {
      return Identifier.identify(universe, engine, progress, limit, clock);
    }
  }

  private static Progress at(int generation, Runnable action) {
    return new Progress() {
      @Override
      public void reached(BigInteger reached) {
        if (reached.compareTo(BigInteger.valueOf(generation)) >= 0) {
          action.run();
        }
      }
    };
  }
}
