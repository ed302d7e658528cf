package org.lifescope.film;

import java.math.BigInteger;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;

/** The frames of a film, numbered from 0. They must be asked for in order. */
public interface Film {
  int frames();

  int framesPerSecond();

  BigInteger generationOf(int frame);

  /** Returns a frame, given the universe in its generation. */
  Picture pictureOf(int frame, Universe universe);
}
