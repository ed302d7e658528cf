package org.lifescope.format;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A file format. Any of them may be inside gzip or zip. */
public enum Format {
  RLE(".rle"),
  MACROCELL(".mc"),
  /** Rows of dots and letters: .cells, dblife, or a bare picture. */
  PLAINTEXT(".cells"),
  /** Read only. */
  LIFE_105,
  LIFE_106(".lif", ".life"),
  /** Read only. */
  MCELL,
  /** Read only. */
  APGCODE;

  /** The extensions under which it is saved, the usual one first. */
  @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
  private final List<String> extensions;

  Format(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /**
   * Returns the format in which a file of this name is written: .rle, .mc, .cells, or .lif or .life
   * for Life 1.06, each with or without a further .gz.
   */
  public static Optional<Format> forWriting(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    String plain = isGzip(file) ? name.substring(0, name.lastIndexOf('.')) : name;
    String extension = plain.substring(Math.max(0, plain.lastIndexOf('.')));
    return Arrays.stream(values()).filter(each -> each.extensions.contains(extension)).findFirst();
  }

  /** Returns the usual extension of each format that can be written. */
  static List<String> usualExtensions() {
    return Arrays.stream(values()).flatMap(each -> each.extensions.stream().limit(1)).toList();
  }

  static boolean isGzip(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
  }
}
