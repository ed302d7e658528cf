package org.lifescope.rule.table;

/**
 * Tells whether a cell's neighbours match a transition in some order. Each entry in turn takes a
 * neighbour that it accepts, and if that one is taken, its owner must find another. This is the
 * usual method of augmenting paths.
 */
final class Pairing {
  private final int[] acceptedByEntry;
  private final int[] ownerOfNeighbour;
  private int tried;

  private Pairing(int[] acceptedByEntry) {
    this.acceptedByEntry = acceptedByEntry;
    ownerOfNeighbour = new int[acceptedByEntry.length];
  }

  /** Both arrays start with the cell itself, which takes no part. */
  static boolean exists(StateSet[] entries, int[] inputs) {
    int[] accepted = new int[inputs.length];
    for (int entry = 1; entry < inputs.length; entry++) {
      for (int neighbour = 1; neighbour < inputs.length; neighbour++) {
        accepted[entry] |= entries[entry].contains(inputs[neighbour]) ? 1 << neighbour : 0;
      }
      if (accepted[entry] == 0) {
        return false;
      }
    }
    Pairing pairing = new Pairing(accepted);
    for (int entry = 1; entry < inputs.length; entry++) {
      pairing.tried = 0;
      if (!pairing.findsNeighbour(entry)) {
        return false;
      }
    }
    return true;
  }

  private boolean findsNeighbour(int entry) {
    while ((acceptedByEntry[entry] & ~tried) != 0) {
      int neighbour = Integer.numberOfTrailingZeros(acceptedByEntry[entry] & ~tried);
      tried |= 1 << neighbour;
      if (ownerOfNeighbour[neighbour] == 0 || findsNeighbour(ownerOfNeighbour[neighbour])) {
        ownerOfNeighbour[neighbour] = entry;
        return true;
      }
    }
    return false;
  }
}
