package org.lifescope.film;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.LimitException;
import org.lifescope.script.Viewpoint;
import org.lifescope.text.Numbers;

/**
 * What a user asks of a film. Whatever is null or lacking is chosen by {@link FilmPlanner}.
 *
 * @param skipped how many generations pass before the first frame
 * @param follows whether the camera moves with a spaceship
 */
public record FilmOptions(
    int width,
    int height,
    FilmLook look,
    @Nullable BigInteger skipped,
    @Nullable BigInteger step,
    @Nullable Integer frames,
    @Nullable Integer framesPerSecond,
    Viewpoint view,
    boolean follows) {
  public static final int MAX_SIDE = 8192;
  public static final int MAX_FRAMES = 100_000;
  public static final int MAX_FRAMES_PER_SECOND = 240;

  /** Returns a film's width or height, or throws {@link LimitException}. */
  public static int side(BigInteger pixels) {
    return atMost(pixels, MAX_SIDE, "pixels a side");
  }

  public static int frames(BigInteger count) {
    return atMost(count, MAX_FRAMES, "frames");
  }

  public static int framesPerSecond(BigInteger count) {
    return atMost(count, MAX_FRAMES_PER_SECOND, "frames a second");
  }

  /** Tells whether all that a tour would decide is left open. */
  boolean allowsTour() {
    return skipped == null && step == null && view.equals(Viewpoint.NONE) && !follows;
  }

  private static int atMost(BigInteger number, int limit, String what) {
    if (number.compareTo(BigInteger.valueOf(limit)) > 0) {
      throw new LimitException(
          "the film is beyond the limit of "
              + Numbers.exact(BigInteger.valueOf(limit))
              + " "
              + what);
    }
    return number.intValue();
  }
}
