package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.lifescope.analysis.Identity.CensusEntry;
import org.lifescope.pattern.Universe;

/** Counts objects by apgcode. */
final class Census {
  private static final int[] WINDOWS = {4, 6, 8, 30, 120, 1024};

  private Census() {}

  /** Counts the objects in parts that were found in {@code state}. */
  static List<CensusEntry> of(List<Part> parts, Universe state, Timeline timeline) {
    return sorted(count(parts, state, timeline));
  }

  /**
   * Counts the objects in a state that repeats as a whole. What cannot be taken apart, being large,
   * slow or held up by an edge of the grid, counts as one oversized object.
   */
  static List<CensusEntry> ofPeriodic(Universe first, Motion motion, Timeline timeline) {
    Universe surveyed = first;
    List<Part> parts = List.of();
    BigInteger leftOver = first.pattern().population();
    for (int i = 0; i < WINDOWS.length && leftOver.signum() > 0; i++) {
      // Each try starts at another time, in case a ship on a torus was just passing something.
      Universe state = timeline.advance(first, BigInteger.valueOf(i == 0 ? 0 : 8L * WINDOWS[i]));
      Optional<Survey> survey = Surveyor.of(state, WINDOWS[i], timeline).map(Surveyor::survey);
      if (survey.isEmpty()) {
        break;
      }
      BigInteger restless =
          BigInteger.valueOf(survey.get().restless().stream().mapToLong(Set::size).sum());
      if (restless.compareTo(leftOver) < 0) {
        surveyed = state;
        parts = survey.get().parts();
        leftOver = restless;
      }
      if (motion.period().compareTo(BigInteger.valueOf(WINDOWS[i])) <= 0) {
        break;
      }
    }
    Map<String, Long> counts = count(parts, surveyed, timeline);
    if (leftOver.signum() > 0) {
      counts.merge(Apgcodes.oversized(motion, leftOver), 1L, Long::sum);
    }
    return sorted(counts);
  }

  private static Map<String, Long> count(List<Part> parts, Universe state, Timeline timeline) {
    Apgcodes apgcodes = new Apgcodes(state.rule());
    Map<String, Long> counts = new HashMap<>();
    parts.stream()
        .collect(Collectors.groupingBy(Part::cycle, Collectors.counting()))
        .forEach(
            (cycle, copies) -> {
              for (Cycle object : Separation.objectsOf(cycle, state, timeline)) {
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
