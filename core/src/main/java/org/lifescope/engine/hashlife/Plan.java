package org.lifescope.engine.hashlife;

/** Branches to be looked up together, each with the place where its answer goes. */
final class Plan {
  final long[] norths;
  final long[] souths;
  final long[] hashes;
  final int[] places;

  int size;

  Plan(int capacity) {
    norths = new long[capacity];
    souths = new long[capacity];
    hashes = new long[capacity];
    places = new int[capacity];
  }

  /** Adds a branch unless it is empty, in which case its place must already hold 0. */
  void add(long north, long south, int place) {
    int at = size;
    norths[at] = north;
    souths[at] = south;
    hashes[at] = Table.hash(north, south);
    places[at] = place;
    long cells = north | south;
    size = at + (int) ((cells | -cells) >>> 63);
  }
}
