package org.lifescope.film;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.navigation.Velocity;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.GridLines;
import org.lifescope.picture.Picture;
import org.lifescope.raster.Camera;
import org.lifescope.script.comments.ScriptedDescription;

/**
 * A film whose frames are a step apart, through a camera that stands still or moves with a
 * spaceship.
 *
 * @param camera that of the first frame
 */
record StepFilm(
    ScriptedDescription about,
    FilmLook look,
    BigInteger first,
    BigInteger step,
    int frames,
    int framesPerSecond,
    Camera camera,
    @Nullable Velocity ship)
    implements Film {
  @Override
  public BigInteger generationOf(int frame) {
    return first.add(step.multiply(BigInteger.valueOf(frame)));
  }

  @Override
  public Picture pictureOf(int frame, Universe universe) {
    if (ship == null) {
      return look.pictureOf(about, universe, camera);
    }
    Picture picture =
        look.pictureOf(about, universe, ship.carry(camera, universe.generation().subtract(first)));
    return picture.gridLines() == GridLines.NONE ? picture : picture.with(GridLines.EVEN);
  }

  StepFilm through(Camera newCamera) {
    return new StepFilm(about, look, first, step, frames, framesPerSecond, newCamera, ship);
  }
}
