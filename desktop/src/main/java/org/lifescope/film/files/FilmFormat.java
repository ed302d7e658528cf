package org.lifescope.film.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The kinds of film, each named after its extension. */
public enum FilmFormat {
  GIF,
  PNG,
  MP4,
  WEBM;

  public static final String EXTENSIONS = ".gif, .png, .mp4 or .webm";

  /** Returns the format of a file by its name. A folder takes numbered PNG files. */
  public static Optional<FilmFormat> of(Path out) {
    String name = out.toString().toLowerCase(Locale.ROOT);
    return Files.isDirectory(out)
        ? Optional.of(PNG)
        : Stream.of(values()).filter(format -> name.endsWith(format.extension())).findFirst();
  }

  /**
   * Returns the first numbered file of a film of PNG files, which is not the name that the user
   * gave.
   */
  public static Optional<Path> firstNumberedFile(Path out) {
    return of(out).filter(PNG::equals).map(png -> PngSequence.firstFile(out));
  }

  public String extension() {
    return "." + name().toLowerCase(Locale.ROOT);
  }

  /**
   * Prepares to write, and throws at once if that cannot work. Each notice is a line for the user.
   */
  public FilmWriter open(Path out, Consumer<String> notices) throws IOException {
    return switch (this) {
      case GIF -> new GifWriter(out, notices);
      case PNG -> new PngSequence(out, notices);
      case MP4, WEBM -> new VideoWriter("ffmpeg", out, this, notices);
    };
  }
}
