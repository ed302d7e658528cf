package org.lifescope.analysis;

import java.util.List;
import java.util.Set;
import org.lifescope.pattern.Universe;

/**
 * A state cut into clusters that stay out of each other's reach for a window of generations.
 *
 * @param parts the clusters that, by themselves, repeat within the window
 * @param restless the shapes of the others, each moved to the origin
 */
record Clustering(Universe state, List<Cluster> parts, List<Set<Point>> restless) {
  long restlessCells() {
    return restless.stream().mapToLong(Set::size).sum();
  }
}
