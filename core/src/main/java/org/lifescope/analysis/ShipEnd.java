package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Optional;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/** One end of a long pattern, cut off so far back that for a while it cannot tell. */
final class ShipEnd {
  /** For this many generations the tip is exact, wherever it moves. */
  static final int LIFETIME = 768;

  private static final int WATCHED_DEPTH = 256;
  static final int CUT_DEPTH = WATCHED_DEPTH + 2 * LIFETIME;
  private static final int STRIDE = 16;

  private final boolean isAcross;
  private final boolean isFar;
  private final Universe start;
  private final Evolution timeline;

  /** {@code isFar} picks the right or bottom end. */
  ShipEnd(boolean isFar, Evolution timeline) {
    Pattern whole = timeline.start().pattern();
    this.isAcross = whole.bounds().width().compareTo(whole.bounds().height()) > 0;
    this.isFar = isFar;
    this.start = timeline.start().withPattern(whole.crop(end(whole.bounds(), CUT_DEPTH)));
    this.timeline = timeline;
  }

  /** Returns the first motion by which the very end seems to repeat. */
  Optional<Motion> motion(Fingerprints fingerprints) {
    SeenStates sightings = new SeenStates(fingerprints);
    Universe now = start;
    for (int age = 0; age <= LIFETIME; age += age < STRIDE ? 1 : STRIDE) {
      BigInteger generation = start.generation().add(BigInteger.valueOf(age));
      now = timeline.advance(now, generation.subtract(now.generation()));
      Pattern watched = now.pattern().crop(end(now.pattern().bounds(), WATCHED_DEPTH));
      Optional<Recurrence> match = sightings.add(now.withPattern(watched));
      if (match.isPresent()) {
        return match.map(Recurrence::motion);
      }
    }
    return Optional.empty();
  }

  /** Tells if the whole could have a motion, whose period must be within the tip's lifetime. */
  boolean allows(Motion motion) {
    Box watched = end(start.pattern().bounds(), WATCHED_DEPTH);
    Pattern later = timeline.advance(start, motion.period()).pattern();
    return motion.takes(
        start.pattern().crop(watched), later.crop(watched.translate(motion.dx(), motion.dy())));
  }

  private Box end(Box box, int depth) {
    BigInteger inward = BigInteger.valueOf(isFar ? 1 - depth : depth - 1);
    if (isAcross) {
      BigInteger edge = isFar ? box.right() : box.left();
      return Box.spanning(edge, box.top(), edge.add(inward), box.bottom());
    }
    BigInteger edge = isFar ? box.bottom() : box.top();
    return Box.spanning(box.left(), edge, box.right(), edge.add(inward));
  }
}
