package org.lifescope.script.tour;

import org.lifescope.pattern.Box;
import org.lifescope.raster.Camera;

/**
 * What a tour's camera fits, frame after frame. It only grows, so that a pattern that oscillates
 * does not shake the view.
 */
public final class FittedArea {
  private Box area = Box.EMPTY;

  /** Takes the next moment, and what fitting would show in its generation. */
  public Camera cameraAt(Moment moment, Box subject) {
    area = moment.fitShare() == 0 ? Box.EMPTY : area.union(subject);
    return area.isEmpty()
        ? moment.path()
        : moment.path().towards(moment.path().fitted(area), moment.fitShare());
  }
}
