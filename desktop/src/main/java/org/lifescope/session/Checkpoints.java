package org.lifescope.session;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/** Universes by generation, dense near the latest one added and sparser with distance from it. */
final class Checkpoints {
  private static final int MAX_CHECKPOINTS = 64;

  private final NavigableMap<BigInteger, Universe> universes = new TreeMap<>();

  void add(Universe universe) {
    universes.put(universe.generation(), universe);
    if (universes.size() > MAX_CHECKPOINTS) {
      universes.remove(leastUseful(universe.generation()));
    }
  }

  Universe floor(BigInteger generation, Universe otherwise) {
    Map.Entry<BigInteger, Universe> entry = universes.floorEntry(generation);
    return entry == null ? otherwise : entry.getValue();
  }

  BigInteger latest(BigInteger atLeast) {
    return universes.isEmpty() ? atLeast : atLeast.max(universes.lastKey());
  }

  void forgetFrom(BigInteger generation) {
    universes.tailMap(generation, true).clear();
  }

  /** Drops every other checkpoint if there are more than {@code few}, and tells whether it did. */
  boolean halve(int few) {
    if (universes.size() <= few) {
      return false;
    }
    List<BigInteger> generations = new ArrayList<>(universes.keySet());
    for (int i = Math.max(0, generations.size() - 2); i >= 0; i -= 2) {
      universes.remove(generations.get(i));
    }
    return true;
  }

  List<Pattern> patterns() {
    return universes.values().stream().map(Universe::pattern).toList();
  }

  /**
   * Finds the checkpoint, other than the first and last, whose removal leaves the smallest gap
   * relative to its distance from {@code focus}.
   */
  private BigInteger leastUseful(BigInteger focus) {
    List<BigInteger> generations = new ArrayList<>(universes.keySet());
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
