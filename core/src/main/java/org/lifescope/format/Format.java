package org.lifescope.format;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** A file format. Any of them may be inside gzip or zip. */
public enum Format {
  RLE,
  MACROCELL,
  /** Rows of dots and letters: .cells, dblife, or a bare picture. */
  PLAINTEXT,
  /** Read only. */
  LIFE_105,
  LIFE_106,
  /** Read only. */
  MCELL,
  /** Read only. */
  APGCODE;

  /**
   * Returns the format in which a file of this name is written: .rle, .mc, .cells, or .lif or .life
   * for Life 1.06, each with or without a further .gz.
   */
  public static Optional<Format> forWriting(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    String plain = isGzip(file) ? name.substring(0, name.lastIndexOf('.')) : name;
    return switch (plain.substring(Math.max(0, plain.lastIndexOf('.')))) {
      case ".rle" -> Optional.of(RLE);
      case ".mc" -> Optional.of(MACROCELL);
      case ".cells" -> Optional.of(PLAINTEXT);
      case ".lif", ".life" -> Optional.of(LIFE_106);
      default -> Optional.empty();
    };
  }

  static boolean isGzip(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
  }
}
