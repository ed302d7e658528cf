package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * The streams of small ships in one state, as landmarks: stretches of a stream whose spacing occurs
 * just once in it. A position is packed as x * 2^32 + y, so that positions add and subtract.
 */
final class StreamLandmarks {
  /** The period of gliders and of the commonest orthogonal ships. */
  static final int BEAT = 4;

  /** In this many beats a small ship leaves the cells that it covered. */
  private static final int LAG_BEATS = 4;

  private static final long[] VELOCITIES = {
    pack(0, 0),
    pack(1, 1),
    pack(1, -1),
    pack(-1, 1),
    pack(-1, -1),
    pack(2, 0),
    pack(-2, 0),
    pack(0, 2),
    pack(0, -2)
  };

  private static final int MAX_COORDINATE_BITS = 29;
  private static final int MAX_POPULATION_BITS = 22;
  private static final int SAMPLING_LOG2 = 3;
  private static final int LEAST_VOTES = 8;

  /** Says that a state looks like an earlier one, run on or back by some beats, and then moved. */
  record Reading(long beats, long dx, long dy, int votes) {}

  private record Shift(long velocity, long offset, int votes) {}

  private final Map<Long, Map<Long, Long>> landmarksByVelocity = new HashMap<>();

  /** The state must {@link #fits fit}. */
  StreamLandmarks(Universe state, Evolution timeline) {
    long[] now = sortedCells(state.pattern());
    long[] later =
        sortedCells(timeline.advance(state, BigInteger.valueOf(LAG_BEATS * BEAT)).pattern());
    for (long velocity : VELOCITIES) {
      long[] stream =
          Arrays.stream(now)
              .filter(cell -> Arrays.binarySearch(later, cell + LAG_BEATS * velocity) >= 0)
              .toArray();
      landmarksByVelocity.put(velocity, landmarks(stream));
    }
  }

  static boolean fits(Pattern pattern) {
    var box = pattern.bounds();
    return pattern.population().bitLength() <= MAX_POPULATION_BITS
        && List.of(box.left(), box.top(), box.right(), box.bottom()).stream()
            .allMatch(edge -> edge.bitLength() <= MAX_COORDINATE_BITS);
  }

  private static long[] sortedCells(Pattern pattern) {
    LongStream.Builder cells = LongStream.builder();
    pattern.forEachCell((x, y, state) -> cells.add(pack(x.longValue(), y.longValue())));
    return cells.build().sorted().toArray();
  }

  /** Hashes the last 64 gaps at each cell, and keeps a sample of the hashes that are unique. */
  private static Map<Long, Long> landmarks(long[] stream) {
    Map<Long, Long> positions = new HashMap<>();
    Set<Long> repeated = new HashSet<>();
    long hash = 0;
    for (int i = 1; i < stream.length; i++) {
      long gap = (stream[i] - stream[i - 1]) * 0x9E3779B97F4A7C15L;
      hash = (hash << 1) + (gap ^ gap >>> Integer.SIZE);
      if (hash >>> (Long.SIZE - SAMPLING_LOG2) == 0 && positions.put(hash, stream[i]) != null) {
        repeated.add(hash);
      }
    }
    positions.keySet().removeAll(repeated);
    return positions;
  }

  /** Two streams of different velocities, each found again, tell time and displacement apart. */
  Optional<Reading> since(StreamLandmarks earlier) {
    List<Shift> best =
        Arrays.stream(VELOCITIES)
            .mapToObj(velocity -> shift(earlier, velocity))
            .sorted(Comparator.comparingInt(Shift::votes).reversed())
            .toList();
    Shift one = best.get(0);
    Shift other = best.get(1);
    long gainPerBeat = one.velocity - other.velocity;
    long gain = one.offset - other.offset;
    if (other.votes < LEAST_VOTES || gain % gainPerBeat != 0) {
      return Optional.empty();
    }
    long beats = gain / gainPerBeat;
    long displacement = one.offset - beats * one.velocity;
    int dy = (int) displacement;
    return beats != (int) beats
        ? Optional.empty()
        : Optional.of(new Reading(beats, (displacement - dy) >> Integer.SIZE, dy, other.votes));
  }

  /** Returns the offset on which most of a stream's landmarks agree. */
  private Shift shift(StreamLandmarks earlier, long velocity) {
    Map<Long, Long> before = earlier.landmarksByVelocity.getOrDefault(velocity, Map.of());
    Map<Long, Integer> votes = new HashMap<>();
    landmarksByVelocity
        .getOrDefault(velocity, Map.of())
        .forEach(
            (landmark, position) -> {
              Long was = before.get(landmark);
              if (was != null) {
                votes.merge(position - was, 1, Integer::sum);
              }
            });
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(vote -> new Shift(velocity, vote.getKey(), vote.getValue()))
        .orElse(new Shift(velocity, 0, 0));
  }

  private static long pack(long x, long y) {
    return (x << Integer.SIZE) + y;
  }
}
