package org.lifescope.film;

import java.math.BigInteger;
import java.util.Objects;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Figures;
import org.lifescope.picture.Picture;
import org.lifescope.raster.Camera;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.script.tour.FittedArea;
import org.lifescope.script.tour.Moment;
import org.lifescope.script.tour.Tour;

/** A film of a script's tour, from its first instant to its last. */
final class TourFilm implements Film {
  private static final int USUAL_FRAMES_PER_SECOND = 30;

  private final ScriptedDescription about;
  private final FilmLook look;
  private final Tour tour;
  private final int frames;
  private final int framesPerSecond;
  private final boolean isStretched;
  private final FittedArea fitted = new FittedArea();

  /** Takes what fitting shows at the start. */
  TourFilm(ScriptedDescription about, Box subject, FilmOptions options) {
    this.about = about;
    look = options.look();
    tour =
        new Tour(
            about.script().stops(), Camera.of(options.width(), options.height()).fitted(subject));
    framesPerSecond =
        Objects.requireNonNullElse(options.framesPerSecond(), USUAL_FRAMES_PER_SECOND);
    isStretched = options.frames() != null;
    frames =
        options.frames() != null
            ? options.frames()
            : FilmOptions.frames(
                BigInteger.valueOf((long) Math.ceil(tour.seconds() * framesPerSecond - 1e-6) + 1));
  }

  @Override
  public int frames() {
    return frames;
  }

  @Override
  public int framesPerSecond() {
    return framesPerSecond;
  }

  @Override
  public BigInteger generationOf(int frame) {
    return about.start().add(momentOf(frame).generation());
  }

  @Override
  public Picture pictureOf(int frame, Universe universe) {
    Moment moment = momentOf(frame);
    Camera camera = fitted.cameraAt(moment, Picture.subject(universe));
    Picture picture = look.pictureOf(about, universe, camera);
    return picture.inTour(
        new Figures(about, universe, camera, look.theme(), 1)
            .caption(moment.caption(), moment.captionOpacity()));
  }

  private Moment momentOf(int frame) {
    return tour.at(
        isStretched
            ? tour.seconds() * ((double) frame / Math.max(1, frames - 1))
            : (double) frame / framesPerSecond);
  }
}
