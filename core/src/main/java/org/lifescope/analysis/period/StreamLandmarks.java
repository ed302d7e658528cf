package org.lifescope.analysis.period;

import static java.util.Comparator.comparingInt;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.coordinates.Position;

/**
 * The streams of small ships in one state, in a form that can be recognised in another state.
 *
 * <p>A stream is the cells that move at one velocity, and the still cells count as one more. A
 * <i>landmark</i> is a stretch of a stream whose spacing occurs only once in it, so finding it
 * again shows how far the stream has slid. A position is packed in a long as x * 2^32 + y, so that
 * positions can be added, subtracted and sorted as numbers.
 */
final class StreamLandmarks {
  /** The period of gliders and of the commonest orthogonal ships. */
  static final int SHIP_PERIOD = 4;

  /** In this many of its periods a small ship leaves the cells that it covered. */
  private static final int PERIODS_TO_CLEAR = 4;

  // Displacements in one period: none, those of gliders, and those of orthogonal ships.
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
  private static final int MIN_VOTES = 8;

  /** A state looks like another, advanced by some ship periods and then moved by an offset. */
  record Alignment(long shipPeriods, Position offset, int votes) {}

  /** The packed offset by which a stream has slid, and how many landmarks agree on it. */
  private record StreamOffset(long velocity, long offset, int votes) {}

  /** For each velocity, the position of each landmark by its hash. */
  private final List<Map<Long, Long>> landmarks = new ArrayList<>();

  /** The state must {@link #fits fit}. */
  StreamLandmarks(Universe state, Evolution evolution) {
    BigInteger generations = BigInteger.valueOf(PERIODS_TO_CLEAR * SHIP_PERIOD);
    long[] now = sortedCells(state.pattern());
    long[] later = sortedCells(evolution.advance(state, generations).pattern());
    for (long velocity : VELOCITIES) {
      long moved = PERIODS_TO_CLEAR * velocity;
      var stream = Arrays.stream(now).filter(cell -> Arrays.binarySearch(later, cell + moved) >= 0);
      landmarks.add(landmarksOf(stream.toArray()));
    }
  }

  /** Tells whether a pattern is small enough, and near enough to the origin, to be packed. */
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
  private static Map<Long, Long> landmarksOf(long[] stream) {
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

  /**
   * Each stream has slid by its velocity times the time, plus the offset of the whole. So the two
   * streams with the most votes give two equations, which are solved for the time and the offset.
   */
  Optional<Alignment> alignWith(StreamLandmarks earlier) {
    List<StreamOffset> best =
        IntStream.range(0, VELOCITIES.length)
            .mapToObj(stream -> offsetSince(earlier, stream))
            .sorted(comparingInt(StreamOffset::votes).reversed())
            .toList();
    StreamOffset one = best.get(0);
    StreamOffset other = best.get(1);
    long periods = (one.offset - other.offset) / (one.velocity - other.velocity);
    long offset = one.offset - periods * one.velocity;
    boolean isExact = periods == (int) periods && offset == other.offset - periods * other.velocity;
    return isExact && other.votes >= MIN_VOTES
        ? Optional.of(new Alignment(periods, unpack(offset), other.votes))
        : Optional.empty();
  }

  private StreamOffset offsetSince(StreamLandmarks earlier, int stream) {
    Map<Long, Integer> votes = new HashMap<>();
    for (Map.Entry<Long, Long> landmark : landmarks.get(stream).entrySet()) {
      Long before = earlier.landmarks.get(stream).get(landmark.getKey());
      if (before != null) {
        votes.merge(landmark.getValue() - before, 1, Integer::sum);
      }
    }
    var best = votes.entrySet().stream().max(Map.Entry.comparingByValue()).orElse(Map.entry(0L, 0));
    return new StreamOffset(VELOCITIES[stream], best.getKey(), best.getValue());
  }

  private static long pack(long x, long y) {
    return (x << Integer.SIZE) + y;
  }

  private static Position unpack(long packed) {
    int y = (int) packed;
    return Position.of((packed - y) >> Integer.SIZE, y);
  }
}
