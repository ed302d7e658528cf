package org.lifescope.film.files;

import java.io.IOException;
import org.lifescope.picture.Picture;

/**
 * Writes a film beside its place, and puts it there only when it is whole. Closing it sooner leaves
 * nothing behind.
 */
public interface FilmWriter extends AutoCloseable {
  /** Comes before all else. Every frame has the size and the theme of the first. */
  void begin(Picture first, int frames, int framesPerSecond) throws IOException;

  /** Paints a frame and returns what {@link #append} takes. Several threads may call at once. */
  byte[] encode(Picture picture) throws IOException;

  void append(byte[] frame) throws IOException;

  void finish() throws IOException;

  /** Names what was written, for a message. */
  String result();

  @Override
  void close() throws IOException;
}
