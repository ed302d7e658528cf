package org.lifescope.session;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Universes or crops by generation, dense near the latest one added and sparser away from it. */
final class Checkpoints<T> {
  private static final int MAX_CHECKPOINTS = 64;

  private final NavigableMap<BigInteger, T> checkpoints = new TreeMap<>();

  void add(BigInteger generation, T checkpoint) {
    checkpoints.put(generation, checkpoint);
    if (checkpoints.size() > MAX_CHECKPOINTS) {
      checkpoints.remove(leastUseful(generation));
    }
  }

  /** Returns the latest checkpoint that is not after a generation. */
  Optional<T> floor(BigInteger generation) {
    return Optional.ofNullable(checkpoints.floorEntry(generation)).map(Map.Entry::getValue);
  }

  BigInteger latest(BigInteger atLeast) {
    return checkpoints.isEmpty() ? atLeast : atLeast.max(checkpoints.lastKey());
  }

  void forgetFrom(BigInteger generation) {
    checkpoints.tailMap(generation, true).clear();
  }

  /** Drops every other checkpoint if there are more than {@code few}, and tells whether it did. */
  boolean halve(int few) {
    if (checkpoints.size() <= few) {
      return false;
    }
    List<BigInteger> generations = new ArrayList<>(checkpoints.keySet());
    for (int i = Math.max(0, generations.size() - 2); i >= 0; i -= 2) {
      checkpoints.remove(generations.get(i));
    }
    return true;
  }

  Stream<T> stream() {
    return checkpoints.values().stream();
  }

  /**
   * Finds the checkpoint, other than the first and last, whose removal leaves the smallest gap
   * relative to its distance from {@code focus}.
   */
  private BigInteger leastUseful(BigInteger focus) {
    List<BigInteger> generations = new ArrayList<>(checkpoints.keySet());
    BigInteger least = focus;
    BigInteger leastGap = BigInteger.ONE;
    BigInteger leastDistance = BigInteger.ZERO;
    for (int i = 1; i < generations.size() - 1; i++) {
      BigInteger gap = generations.get(i + 1).subtract(generations.get(i - 1));
      BigInteger distance = generations.get(i).subtract(focus).abs();
      if (gap.multiply(leastDistance).compareTo(leastGap.multiply(distance)) < 0) {
        least = generations.get(i);
        leastGap = gap;
        leastDistance = distance;
      }
    }
    return least;
  }
}
