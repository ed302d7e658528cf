package org.lifescope.session;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Crop;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Timeline.Action;

/**
 * A planned move to a generation. It holds no part of its session, so any thread can run it.
 *
 * @param from the latest known universe that is not after the target, or else that of {@code crop}
 * @param crop where the jump starts, if it advances only the cells around the view
 * @param baseline the baseline that the target follows from
 * @param epoch the session's epoch when this was planned
 */
public record Jump(
    Action action,
    Universe from,
    @Nullable Crop crop,
    BigInteger target,
    Universe baseline,
    long epoch) {
  /** Tells whether the target is known already, so that {@link #run} takes no time. */
  public boolean isKnown() {
    return from.generation().equals(target);
  }

  /** Returns the universe at the target, or if cancelled the last one on the way there. */
  public Universe run(Advancer engine, Progress progress) {
    return isKnown() || progress.isCancelled()
        ? from
        : engine.advance(from, target.subtract(from.generation()), progress);
  }
}
