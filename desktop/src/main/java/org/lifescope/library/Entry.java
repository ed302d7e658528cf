package org.lifescope.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.format.RuleSearch;
import org.lifescope.platform.Assets;

/**
 * One pattern in the library.
 *
 * @param group a heading, such as "Oscillators" or "Golly: Life/Guns"
 * @param description one line, or for a file its path within the folder
 * @param discoverer who found it and when, or an empty string
 * @param file where it is on disk, or null if it is bundled
 */
public record Entry(
    String name, String group, String description, String discoverer, @Nullable Path file) {
  private static final ReadOptions WITH_MARKINGS = ReadOptions.DEFAULT.withMarkings(true);

  /** Reads it with its markings. A bundled one has a bundled rule, whatever the search holds. */
  public PatternFile read(RuleSearch rules) throws IOException {
    return file != null
        ? PatternFiles.read(file, WITH_MARKINGS.withRules(rules))
        : readBundled(name);
  }

  /** Reads the asset that is named after a pattern: "R-pentomino" is in r-pentomino.rle. */
  static PatternFile readBundled(String name) throws IOException {
    String asset = name.toLowerCase(Locale.ROOT).replace("'", "").replace(' ', '-') + ".rle";
    return PatternFiles.parse(Assets.text("patterns/" + asset), asset, WITH_MARKINGS);
  }

  /** Tells whether each word of a query is somewhere in the entry's text. */
  boolean matches(SearchWords query) {
    return query.matches(String.join("\n", name, group, description, discoverer));
  }
}
