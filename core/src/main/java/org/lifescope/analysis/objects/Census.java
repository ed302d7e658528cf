package org.lifescope.analysis.objects;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lifescope.analysis.objects.ClusterFinder.Clustering;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.Motion;
import org.lifescope.pattern.Universe;

/** Counts the objects in a state by their apgcodes. */
public final class Census {
  /** The windows to try, in generations. A short one is cheap, and joins fewer objects. */
  private static final int[] WINDOWS = {4, 4, 4, 4, 8, 30, 120, 1024};

  private static final BigInteger GENERATIONS_BETWEEN_TRIES = BigInteger.valueOf(13);
  private static final BigInteger SHORT_PERIOD = BigInteger.valueOf(30);

  private Census() {}

  /** Counts the objects in the periodic clusters. Equal clusters are separated only once. */
  static Map<String, Long> of(Clustering clustering, Evolution evolution) {
    Apgcodes apgcodes = new Apgcodes(evolution);
    Map<String, Long> counts = new HashMap<>();
    var copies = clustering.periodic().stream().collect(groupingBy(Cluster::pattern, counting()));
    copies.forEach(
        (pattern, count) ->
            Separation.objectsOf(pattern, clustering.state(), evolution)
                .forEach(object -> counts.merge(apgcodes.of(object), count, Long::sum)));
    return counts;
  }

  /**
   * Counts the objects in a state that repeats as a whole. What cannot be taken apart, being large,
   * slow or held up by an edge of the grid, counts as one oversized object.
   */
  public static Map<String, Long> ofPeriodic(Universe first, Motion motion, Evolution evolution) {
    Clustering best = bestClustering(first, motion.period(), evolution).orElse(null);
    if (best == null) {
      return Map.of(Apgcodes.oversized(motion, first.pattern().population()), 1L);
    }
    Map<String, Long> counts = of(best, evolution);
    if (best.aperiodicCells() > 0) {
      BigInteger population = BigInteger.valueOf(best.aperiodicCells());
      counts.merge(Apgcodes.oversized(motion, population), 1L, Long::sum);
    }
    return counts;
  }

  /** Returns the clustering that leaves the fewest cells unexplained. */
  private static Optional<Clustering> bestClustering(
      Universe first, BigInteger period, Evolution evolution) {
    boolean isSimple = period.compareTo(SHORT_PERIOD) <= 0 && !first.rule().grid().isBounded();
    List<Clustering> tries = new ArrayList<>();
    Universe state = first;
    for (int window : isSimple ? new int[] {period.intValue()} : WINDOWS) {
      var clustering = ClusterFinder.find(state, window, Long.MAX_VALUE, evolution);
      clustering.ifPresent(tries::add);
      if (clustering.isEmpty()
          || clustering.get().aperiodicCells() == 0
          || period.compareTo(BigInteger.valueOf(window)) <= 0) {
        break;
      }
      // Each try starts at another time, in case a ship on a torus was just passing something.
      state = evolution.advance(state, GENERATIONS_BETWEEN_TRIES);
    }
    return tries.stream().min(comparingLong(Clustering::aperiodicCells));
  }
}
