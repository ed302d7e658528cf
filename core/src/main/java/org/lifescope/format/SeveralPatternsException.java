package org.lifescope.format;

import java.nio.file.Path;
import java.util.List;

/** A zip holds several patterns. {@link PatternFiles#read(Path, String)} opens one of them. */
public final class SeveralPatternsException extends FormatException {
  private static final long serialVersionUID = 1L;
  private static final int MOST_LISTED = 20;

  private final String[] entries;

  SeveralPatternsException(String source, List<String> entries) {
    super(
        source,
        "the zip holds "
            + entries.size()
            + " patterns; choose one of "
            + String.join(", ", entries.subList(0, Math.min(entries.size(), MOST_LISTED)))
            + (entries.size() > MOST_LISTED ? ", ..." : ""));
    this.entries = entries.toArray(new String[0]);
  }

  /** Returns the names of the patterns, exactly as the zip has them. */
  public List<String> entries() {
    return List.of(entries);
  }
}
