package org.lifescope.engine.hashlife;

/**
 * Branches to be looked up together, each with the place where its answer goes.
 *
 * <p>A lookup runs as several short loops without branches: one reads the index for a guess at each
 * id, one checks the guesses, and only the misses take the slow path. The processor can then
 * overlap the cache misses, which are ten times cheaper so than one after another.
 */
final class Plan {
  final long[] norths;
  final long[] souths;
  final int[] places;

  /** Is 1 for each wrong guess and 0 otherwise, until {@link #listMisses}. */
  final int[] misses;

  int size;

  Plan(int capacity) {
    norths = new long[capacity];
    souths = new long[capacity];
    places = new int[capacity];
    misses = new int[capacity];
  }

  /** Adds a branch unless it is empty, in which case its place must already hold 0. */
  void add(long north, long south, int place) {
    norths[size] = north;
    souths[size] = south;
    places[size] = place;
    size += isNonZero(north | south);
  }

  /** Turns {@link #misses} into a list of positions, and returns its length. */
  int listMisses() {
    int count = 0;
    for (int i = 0; i < size; i++) {
      int missed = misses[i];
      misses[count] = i;
      count += missed;
    }
    return count;
  }

  static int isNonZero(long word) {
    return (int) ((word | -word) >>> 63);
  }
}
