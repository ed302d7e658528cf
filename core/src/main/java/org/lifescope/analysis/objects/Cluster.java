package org.lifescope.analysis.objects;

import java.math.BigInteger;
import java.util.Set;
import java.util.stream.Stream;
import org.lifescope.analysis.search.Geometry;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.coordinates.Position;

/**
 * A periodic pattern at a position, where it shows its first phase at time 0. Time may be negative.
 *
 * @param envelope holds the cluster's cells at all times
 */
record Cluster(PeriodicPattern pattern, Position origin, MovingBox envelope) {
  static Cluster of(PeriodicPattern pattern, Position origin) {
    Motion motion = pattern.motion();
    Box bounds = pattern.bounds().translate(origin.x(), origin.y());
    // The envelope moves evenly and the bounds once a period, so it must reach one period back.
    Box box = bounds.union(bounds.translate(motion.dx().negate(), motion.dy().negate()));
    return new Cluster(pattern, origin, new MovingBox(box, motion.velocity()));
  }

  BigInteger period() {
    return pattern.motion().period();
  }

  Stream<Position> cellsAt(BigInteger time) {
    Position moved = pattern.motion().displacementAfter(Geometry.floorDiv(time, period()));
    return phaseAt(time).stream().map(origin.plus(moved)::plus);
  }

  Set<Position> phaseAt(BigInteger time) {
    return pattern.phase(time.mod(period()).intValue());
  }
}
