package org.lifescope.film;

import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.GridLines;
import org.lifescope.picture.Picture;
import org.lifescope.picture.Theme;
import org.lifescope.raster.Camera;
import org.lifescope.script.comments.ScriptedDescription;

/**
 * How a film's frames are drawn.
 *
 * @param gridLines null leaves them to the script
 */
public record FilmLook(Theme theme, @Nullable Boolean gridLines, boolean hasLabels) {
  public static FilmLook of(Theme theme) {
    return new FilmLook(theme, null, true);
  }

  Picture pictureOf(ScriptedDescription about, Universe universe, Camera camera) {
    Picture picture =
        Picture.annotated(hasLabels ? about : ScriptedDescription.NONE, universe, camera, theme);
    return gridLines == null ? picture : picture.with(GridLines.of(gridLines));
  }
}
