package org.lifescope.engine.bounded;

import java.math.BigInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Notices when a universe repeats, by Brent's method. Each state is compared with one saved state,
 * which is replaced at intervals that double. The period found may be a multiple of the least.
 */
final class CycleDetector<S> {
  private final boolean alternates;
  private @Nullable S saved;
  private BigInteger sinceSaved = BigInteger.ZERO;
  private long visits;
  private @Nullable BigInteger period;

  /** Under a rule that alternates, only states an even time apart count as equal. */
  CycleDetector(boolean alternates) {
    this.alternates = alternates;
  }

  /**
   * Notes the state that was reached after {@code generations} more. It is built only if needed.
   */
  void visit(BigInteger generations, Predicate<S> equalsState, Supplier<S> state) {
    if (period != null) {
      return;
    }
    sinceSaved = sinceSaved.add(generations);
    if (saved != null && !(alternates && sinceSaved.testBit(0)) && equalsState.test(saved)) {
      period = sinceSaved;
      saved = null;
    } else if (Long.bitCount(++visits) == 1) {
      saved = state.get();
      sinceSaved = BigInteger.ZERO;
    }
  }

  /** Returns the most generations, up to {@code most}, that are known to change nothing. */
  BigInteger skippable(BigInteger most) {
    return period == null ? BigInteger.ZERO : most.subtract(most.mod(period));
  }

  boolean canSkip(long most) {
    return period != null && period.compareTo(BigInteger.valueOf(most)) <= 0;
  }
}
