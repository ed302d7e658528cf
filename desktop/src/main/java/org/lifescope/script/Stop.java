package org.lifescope.script;

import java.math.BigInteger;
import java.util.List;
import java.util.Set;

/**
 * A view and a generation in a tour, and the leg that leads there.
 *
 * @param view what it lacks comes from fitting the pattern as it starts
 * @param seconds how long the leg takes
 * @param staySeconds how long the tour then rests
 * @param caption is shown from the start of the leg to the end of the stay
 * @param commands those that belong to it and have no effect here, as they were written
 */
public record Stop(
    Viewpoint view,
    BigInteger generation,
    double seconds,
    double staySeconds,
    ScriptText caption,
    Set<Manner> manners,
    List<String> commands) {
  public static final double MAX_SECONDS = 1_000_000;
  public static final double USUAL_SECONDS = 3;

  /** The ways in which a leg can differ from one that eases the camera and runs time evenly. */
  public enum Manner {
    LINEAR_X,
    LINEAR_Y,
    LINEAR_ZOOM,
    /** The pace grows by equal factors in equal times, from the end that is zoomed in more. */
    GEOMETRIC,
    /** The camera keeps the whole pattern in view. */
    AUTO_FIT;

    public static Set<Manner> linear() {
      return Set.of(LINEAR_X, LINEAR_Y, LINEAR_ZOOM);
    }
  }

  public Stop at(Viewpoint newView, BigInteger newGeneration) {
    return new Stop(newView, newGeneration, seconds, staySeconds, caption, manners, commands);
  }

  public Stop reachedIn(double newSeconds, Set<Manner> newManners) {
    return new Stop(
        view, generation, newSeconds, staySeconds, caption, Set.copyOf(newManners), commands);
  }

  public Stop staying(double newStaySeconds, ScriptText newCaption) {
    return new Stop(view, generation, seconds, newStaySeconds, newCaption, manners, commands);
  }
}
