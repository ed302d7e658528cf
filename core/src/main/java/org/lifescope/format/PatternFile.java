package org.lifescope.format;

import java.util.List;
import org.lifescope.pattern.Universe;

/** What was read from a file. Its text holds no control characters other than tabs. */
public final class PatternFile {
  private final Universe universe;
  private final Description description;
  private final Format format;
  private final List<String> notices;
  private final boolean lossy;
  private final List<ScriptOrigin> scriptOrigins;

  PatternFile(
      Universe universe,
      Description description,
      Format format,
      List<String> notices,
      boolean lossy,
      List<ScriptOrigin> scriptOrigins) {
    this.universe = universe;
    this.description = description;
    this.format = format;
    this.notices = List.copyOf(notices);
    this.lossy = lossy;
    this.scriptOrigins = List.copyOf(scriptOrigins);
  }

  public Universe universe() {
    return universe;
  }

  public Description description() {
    return description;
  }

  public Format format() {
    return format;
  }

  /** Returns what the user should be told about the reading, a line each. */
  public List<String> notices() {
    return notices;
  }

  /** Tells whether the file holds more than was loaded, so that saving over it would lose that. */
  public boolean isLossy() {
    return lossy;
  }

  /**
   * Returns the origin of a script in the comments, as LifeViewer would take it. A second one
   * follows if the file's position is on a line that Golly ignores, since the author may have
   * counted in either program.
   */
  public List<ScriptOrigin> scriptOrigins() {
    return scriptOrigins;
  }
}
