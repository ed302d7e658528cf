package org.lifescope.engine.streams;

import java.util.SplittableRandom;
import org.lifescope.engine.kernel.Kernel;
import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.Memo;
import org.lifescope.engine.store.NodeStore;

/** Takes quick samples of plain Hashlife's work, as evidence of whether layers would pay. */
public final class StreamSampler {
  private static final int SAMPLES = 48;
  private static final int SQUARES_PER_SAMPLE = 12;

  /** Streams that share no square of this level meet in too few branches to matter. */
  private static final int CLOSE_LEVEL = 11;

  private final BranchTable branches;
  private final RigidityCheck square;
  private final SplittableRandom random = new SplittableRandom(0);

  // What the 32x32 squares of the last sample showed.
  private int notRigid;
  private int forwardAxes;
  private int backwardAxes;

  public StreamSampler(NodeStore store, Kernel kernel) {
    branches = store.branches;
    square = new RigidityCheck(branches, store.leaves, kernel);
  }

  /**
   * What a sample showed, as shares from 0 to 1.
   *
   * @param streamShare of the latest branches, those that hold only ships in flight
   * @param passingShare those in which ships pass each other: of the latest branches, or of the
   *     root's parts if that is more, since the first work on a long stream is in small squares
   */
  public record StreamShares(double streamShare, double passingShare) {}

  /** Looks at about that many of the newest branches, and at a root that has no layers. */
  public StreamShares sample(int latest, int root, int level) {
    int span = Math.min(latest, branches.used());
    int sampled = 0;
    int streams = 0;
    int passing = 0;
    for (int i = 0; i < 8 * SAMPLES && sampled < SAMPLES; i++) {
      int id = branches.used() - 1 - random.nextInt(span);
      if (Memo.hasResult(branches.memo(id))) {
        sampled++;
        if (holdsOnlyShips(id)) {
          streams++;
          passing += sawOppositeDirections() ? 1 : 0;
        }
      }
    }
    if (2 * streams > SAMPLES) {
      passing = Math.max(passing, countPassingParts(root, level));
    }
    return new StreamShares(streams / (double) SAMPLES, passing / (double) SAMPLES);
  }

  private int countPassingParts(int root, int level) {
    int passing = 0;
    for (int i = 0; i < SAMPLES && root != 0; i++) {
      int part = root;
      for (int partLevel = level; partLevel > CLOSE_LEVEL; partLevel--) {
        part = anyLiveQuadrant(part);
      }
      passing += holdsOnlyShips(part) && sawOppositeDirections() ? 1 : 0;
    }
    return passing;
  }

  private boolean sawOppositeDirections() {
    return (forwardAxes & backwardAxes) != 0;
  }

  /** A square that holds ships of two streams is not rigid, so a few such squares are allowed. */
  private boolean holdsOnlyShips(int id) {
    notRigid = 0;
    forwardAxes = 0;
    backwardAxes = 0;
    for (int i = 0; i < SQUARES_PER_SAMPLE; i++) {
      testAnySquare(id);
      if (4 * notRigid > SQUARES_PER_SAMPLE) {
        return false;
      }
    }
    return true;
  }

  private void testAnySquare(int id) {
    int node = id;
    while (!branches.isOverlay(node)) {
      int quadrant = anyLiveQuadrant(node);
      if (quadrant < 0) {
        square.run(node);
        int forward = square.rigidAxes(false);
        int backward = square.rigidAxes(true);
        notRigid += (forward | backward) == 0 ? 1 : 0;
        // A square with cells only in its rim is rigid in every direction, and so shows none.
        forwardAxes |= backward == 0 ? forward : 0;
        backwardAxes |= forward == 0 ? backward : 0;
        return;
      }
      node = quadrant;
    }
  }

  private int anyLiveQuadrant(int id) {
    int quadrant = 0;
    while (quadrant == 0) {
      quadrant = branches.quadrant(id, random.nextInt(4));
    }
    return quadrant;
  }
}
