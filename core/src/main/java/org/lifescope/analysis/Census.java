package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.lifescope.analysis.Identity.CensusEntry;
import org.lifescope.pattern.Universe;

/** Counts objects by apgcode. */
final class Census {
  private static final int[] WINDOWS = {4, 4, 4, 4, 8, 30, 120, 1024};
  private static final BigInteger GENERATIONS_BETWEEN_TRIES = BigInteger.valueOf(13);
  private static final int SHORT_PERIOD = 30;

  private Census() {}

  /** Counts the objects in a survey's parts. */
  static List<CensusEntry> of(Clustering survey, Evolution timeline) {
    return sorted(count(survey, timeline));
  }

  /**
   * Counts the objects in a state that repeats as a whole. What cannot be taken apart, being large,
   * slow or held up by an edge of the grid, counts as one oversized object.
   */
  static List<CensusEntry> ofPeriodic(Universe first, Motion motion, Evolution timeline) {
    Optional<Clustering> survey = bestSurvey(first, motion.period(), timeline);
    Map<String, Long> counts = survey.map(best -> count(best, timeline)).orElseGet(HashMap::new);
    BigInteger leftOver =
        survey
            .map(best -> BigInteger.valueOf(best.restlessCells()))
            .orElse(first.pattern().population());
    if (leftOver.signum() > 0) {
      counts.merge(Apgcodes.oversized(motion, leftOver), 1L, Long::sum);
    }
    return sorted(counts);
  }

  private static Optional<Clustering> bestSurvey(
      Universe first, BigInteger period, Evolution timeline) {
    if (period.compareTo(BigInteger.valueOf(SHORT_PERIOD)) <= 0
        && !first.rule().grid().isBounded()) {
      return ClusterFinder.of(first, period.intValue(), timeline).map(ClusterFinder::survey);
    }
    List<Clustering> surveys = new ArrayList<>();
    Universe state = first;
    for (int window : WINDOWS) {
      Optional<Clustering> survey =
          ClusterFinder.of(state, window, timeline).map(ClusterFinder::survey);
      survey.ifPresent(surveys::add);
      if (survey.isEmpty()
          || survey.get().restless().isEmpty()
          || period.compareTo(BigInteger.valueOf(window)) <= 0) {
        break;
      }
      // Each try starts at another time, in case a ship on a torus was just passing something.
      state = timeline.advance(state, GENERATIONS_BETWEEN_TRIES);
    }
    return surveys.stream().min(Comparator.comparingLong(Clustering::restlessCells));
  }

  private static Map<String, Long> count(Clustering survey, Evolution timeline) {
    Universe state = survey.state();
    Apgcodes apgcodes = new Apgcodes(timeline);
    Map<String, Long> counts = new HashMap<>();
    survey.parts().stream()
        .collect(Collectors.groupingBy(Cluster::cycle, Collectors.counting()))
        .forEach(
            (cycle, copies) -> {
              for (PeriodicPattern object : Separation.objectsOf(cycle, state, timeline)) {
                counts.merge(apgcodes.of(object), copies, Long::sum);
              }
            });
    return counts;
  }

  private static List<CensusEntry> sorted(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(
            count ->
                new CensusEntry(
                    count.getKey(),
                    CommonNames.of(count.getKey()).orElse(count.getKey()),
                    count.getValue()))
        .sorted(
            Comparator.comparingLong(CensusEntry::count)
                .reversed()
                .thenComparing(CensusEntry::name))
        .toList();
  }
}
