package org.lifescope.pattern;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.InterruptCheck;

@Timeout(120)
class InterruptedWalkTest {
  private static final int LEAVES = 50_000;

  @AfterEach
  void clearTheFlag() {
    Thread.interrupted();
  }

  /** Returns a row of leaves, nearly all of them different. */
  private static PatternBuilder longRow(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    PatternBuilder builder = Pattern.builder();
    for (int cell = 0; cell < 4 * LEAVES; cell++) {
      builder.add(cell / 4 * 16L + random.nextInt(16), 1 + random.nextInt(16));
    }
    return builder;
  }

  /** The farther pattern is so deep that its walks run on a thread of their own. */
  @ParameterizedTest
  @ValueSource(ints = {20, 300})
  void aLongEditEndsAndLeavesTheFlagSet(int distanceLog2) {
    BigInteger far = ONE.shiftLeft(distanceLog2);
    Pattern one = longRow(1).build().translate(far, far);
    Pattern other = longRow(2).build().translate(far, far);
    Box upperHalf = Box.of(0, 0, 16L * LEAVES, 8).translate(far, far);
    List<Runnable> edits =
        List.of(
            () -> one.translate(ONE, ONE),
            () -> one.transform(Symmetry.ROTATE_CLOCKWISE),
            () -> one.xor(other),
            () -> one.crop(upperHalf),
            () -> Pattern.footprintBytes(List.of(one)));

    Thread.currentThread().interrupt();

    for (Runnable edit : edits) {
      assertThatThrownBy(edit::run).isInstanceOf(CancellationException.class);
      assertThat(Thread.currentThread().isInterrupted()).isTrue();
    }
  }

  @Test
  void anEndlessWalkOverCellsEndsAtTheNextCell() {
    Pattern endless = Pattern.filled(Box.of(0, 0, 1L << 40, 1L << 40));
    AtomicLong visits = new AtomicLong();
    Pattern.CellVisitor visitor =
        (x, y, state) -> {
          if (visits.incrementAndGet() == 100_000) {
            Thread.currentThread().interrupt();
          }
        };
    assertThatThrownBy(() -> endless.forEachCell(visitor))
        .isInstanceOf(CancellationException.class);
    assertThat(visits).hasValue(100_000);
    assertThat(Thread.currentThread().isInterrupted()).isTrue();
  }

  @Test
  void anInterruptedBuilderKeepsItsCells() {
    PatternBuilder builder = longRow(1);
    Thread.currentThread().interrupt();
    assertThatThrownBy(builder::build).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(builder.build()).isEqualTo(longRow(1).build());
  }

  @Test
  void aShortEditFinishesOnAnInterruptedThread() {
    BigInteger far = ONE.shiftLeft(300);
    Thread.currentThread().interrupt();
    Pattern moved = Pattern.filled(Box.of(0, 0, 100, 100)).translate(far, far);
    assertThat(moved.bounds()).isEqualTo(Box.of(0, 0, 100, 100).translate(far, far));
    assertThat(Thread.currentThread().isInterrupted()).isTrue();
  }

  @Test
  void aLongEditFinishesWhileTheCheckIsSuspended() {
    Pattern row = longRow(1).build();
    Thread.currentThread().interrupt();
    Pattern moved = InterruptCheck.suspendedDuring(() -> row.translate(ONE, ONE));
    assertThat(moved.bounds()).isEqualTo(row.bounds().translate(ONE, ONE));
    assertThatThrownBy(() -> row.translate(ONE, ONE)).isInstanceOf(CancellationException.class);
  }

  @Test
  void aDeepWalkSeesAnInterruptThatComesWhileItsCallerWaits() {
    Thread caller = Thread.currentThread();
    List<Boolean> seen =
        DeepStack.call(
            1000,
            () -> {
              boolean before = Thread.currentThread().isInterrupted();
              caller.interrupt();
              return List.of(
                  before, Thread.currentThread().isInterrupted(), caller.isInterrupted());
            });
    assertThat(seen).containsExactly(false, true, true);
    assertThat(caller.isInterrupted()).isTrue();
  }
}
