package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Set;
import java.util.stream.Stream;
import org.lifescope.pattern.Box;

/** A cycle at a place, where it shows its first phase at time 0. Time may be negative. */
record Part(Cycle cycle, Point origin) {
  int population(BigInteger time) {
    return phase(time).size();
  }

  Stream<Point> cells(BigInteger time) {
    Motion motion = cycle.motion();
    BigInteger laps = Lane.floorDiv(time, motion.period());
    Point offset = origin.plus(new Point(motion.dx().multiply(laps), motion.dy().multiply(laps)));
    return phase(time).stream().map(offset::plus);
  }

  private Set<Point> phase(BigInteger time) {
    return cycle.phase(time.mod(cycle.motion().period()).intValue());
  }

  /** The part moves in hops and its lane evenly, so the lane must reach one hop back. */
  Lane lane() {
    Motion motion = cycle.motion();
    Box hull = cycle.hull().translate(origin.x(), origin.y());
    return new Lane(
        Lane.hull(hull, hull.translate(motion.dx().negate(), motion.dy().negate())),
        motion.velocity());
  }
}
