package org.lifescope.engine.streams;

/**
 * What a branch is as a stream, packed in the int that a side table holds for it.
 *
 * <ul>
 *   <li>A <i>stream</i> lies in one layer and is rigid in that layer's direction. Its kind holds
 *       its axes, its layer and the number of its {@link Lanes}.
 *   <li>Two streams that cannot touch have a negative kind: minus the id of their overlay.
 *   <li>Any other branch has a positive kind with no axes.
 * </ul>
 */
final class StreamKind {
  static final int UNKNOWN = 0;

  private static final int SECOND_LAYER = 1 << Axis.COUNT;
  private static final int LANES_SHIFT = Axis.COUNT + 1;

  static final int OTHER = 1 << LANES_SHIFT;

  private StreamKind() {}

  static int ofStream(int axes, boolean secondLayer, int lanes) {
    return lanes << LANES_SHIFT | (secondLayer ? SECOND_LAYER : 0) | axes;
  }

  /** Returns the axes of a stream, and none for any other kind. */
  static int axes(int kind) {
    return kind > 0 ? kind & Axis.ALL : 0;
  }

  /** Tells whether a branch is known to be neither one stream nor two. */
  static boolean isNoStream(int kind) {
    return kind > 0 && (kind & Axis.ALL) == 0;
  }

  static boolean movesBackward(int kind) {
    return kind > 0 && (kind & SECOND_LAYER) != 0;
  }

  static int lanes(int kind) {
    return kind >>> LANES_SHIFT;
  }
}
