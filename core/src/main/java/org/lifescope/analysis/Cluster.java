package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Set;
import java.util.stream.Stream;
import org.lifescope.pattern.Box;

/** A cycle at a place, where it shows its first phase at time 0. Time may be negative. */
record Cluster(PeriodicPattern cycle, Point origin) {
  int population(BigInteger time) {
    return phase(time).size();
  }

  Stream<Point> cells(BigInteger time) {
    Motion motion = cycle.motion();
    BigInteger laps = MovingBox.floorDiv(time, motion.period());
    Point offset = origin.plus(motion.after(laps));
    return phase(time).stream().map(offset::plus);
  }

  private Set<Point> phase(BigInteger time) {
    return cycle.phase(time.mod(cycle.motion().period()).intValue());
  }

  /** Returns the least box around the phases of the period that starts at time 0. */
  Box hull() {
    return cycle.hull().translate(origin.x(), origin.y());
  }

  /** The part moves in hops and its lane evenly, so the lane must reach one hop back. */
  MovingBox lane() {
    Motion motion = cycle.motion();
    Box hull = hull();
    return new MovingBox(
        MovingBox.hull(hull, hull.translate(motion.dx().negate(), motion.dy().negate())),
        motion.velocity());
  }
}
