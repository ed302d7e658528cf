package org.lifescope.analysis;

import static java.util.Comparator.comparingLong;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.lifescope.analysis.search.IncrementalSearch;

/** Gives each turn to the search that has had the least time, so that none starves the others. */
final class SearchScheduler {
  private record ScheduledSearch<T>(IncrementalSearch<T> search, Function<T, Identity> toAnswer) {
    Optional<Identity> takeTurn() {
      return search.takeTurn().map(toAnswer);
    }
  }

  private final Map<ScheduledSearch<?>, Long> spentNanos = new LinkedHashMap<>();

  /** Adds a search. In a tie, the one that was added first goes first. */
  <T> SearchScheduler add(IncrementalSearch<T> search, Function<T, Identity> toAnswer) {
    spentNanos.put(new ScheduledSearch<>(search, toAnswer), 0L);
    return this;
  }

  /** Returns the first answer, or nothing once no search wants another turn. */
  Optional<Identity> run(LongSupplier nanoClock) {
    for (var next = next(); next.isPresent(); next = next()) {
      long startNanos = nanoClock.getAsLong();
      Optional<Identity> answer = next.get().takeTurn();
      if (answer.isPresent()) {
        return answer;
      }
      spentNanos.merge(next.get(), nanoClock.getAsLong() - startNanos, Long::sum);
    }
    return Optional.empty();
  }

  private Optional<ScheduledSearch<?>> next() {
    return spentNanos.entrySet().stream()
        .filter(entry -> entry.getKey().search.wantsTurn())
        .min(comparingLong(entry -> entry.getKey().search.chargedNanos(entry.getValue())))
        .map(Map.Entry::getKey);
  }
}
