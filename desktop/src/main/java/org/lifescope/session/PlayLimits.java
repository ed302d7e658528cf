package org.lifescope.session;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Universe;
import org.lifescope.script.Controls;

/**
 * The generations at which a script pauses Play, and starts it again. Play that is past them runs
 * on.
 *
 * @param baseline the latest edit when they were set
 */
public record PlayLimits(
    @Nullable BigInteger stop,
    @Nullable BigInteger loop,
    BigInteger start,
    @Nullable Universe baseline) {
  static final PlayLimits NONE = new PlayLimits(null, null, BigInteger.ZERO, null);

  /** Returns where Play goes from one generation, when it would otherwise go to another. */
  public BigInteger next(BigInteger now, BigInteger wanted) {
    if (now.equals(loop)) {
      return start;
    }
    return Stream.of(stop, loop)
        .filter(limit -> limit != null && limit.compareTo(now) > 0)
        .reduce(wanted, BigInteger::min);
  }

  PlayLimits following(Controls controls, Timeline timeline) {
    BigInteger first = timeline.about().start();
    return new PlayLimits(
        changed(stop, controls.stop(), first),
        changed(loop, controls.loop(), first),
        first,
        timeline.lastBaseline());
  }

  private static @Nullable BigInteger changed(
      @Nullable BigInteger old, @Nullable BigInteger stated, BigInteger start) {
    return stated == null ? old : stated.signum() == 0 ? null : start.add(stated);
  }
}
