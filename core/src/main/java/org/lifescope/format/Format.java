package org.lifescope.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.LimitException;
import org.lifescope.rule.Family;
import org.lifescope.rule.Rule;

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
  private final List<String> savedExtensions;

  Format(String... extensions) {
    this.savedExtensions = List.of(extensions);
  }

  /**
   * Returns the format in which a file of this name is written, by its extension. A further .gz
   * makes no difference.
   */
  public static Optional<Format> forWriting(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    String plain = isGzip(file) ? name.substring(0, name.lastIndexOf('.')) : name;
    String extension = plain.substring(Math.max(0, plain.lastIndexOf('.')));
    return Arrays.stream(values())
        .filter(each -> each.savedExtensions.contains(extension))
        .findFirst();
  }

  /** Lists the formats that can be written by their usual extensions, as in ".rle or .mc". */
  public static String writableExtensions() {
    List<String> usual = new ArrayList<>();
    for (Format format : values()) {
      if (!format.savedExtensions.isEmpty()) {
        usual.add(format.savedExtensions.get(0));
      }
    }
    return Strings.alternatives(usual);
  }

  /** Tells whether it can be written under a rule. Only RLE and macrocell take every family. */
  public boolean holds(Rule rule) {
    return this == RLE || this == MACROCELL || rule.family() == Family.TWO_STATE;
  }

  /** Throws {@link LimitException} unless it {@link #holds} a rule. */
  public void checkHolds(Rule rule) {
    if (!holds(rule)) {
      throw new LimitException(
          "this format cannot hold a pattern of "
              + rule
              + "; save it as RLE (.rle) or macrocell (.mc)");
    }
  }

  static boolean isGzip(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
  }
}
