package org.lifescope.rule;

import java.util.List;

/** A rule string is in no notation, and is not the name of any rule that is known. */
public final class UnknownNameException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final String[] nearestNames;

  UnknownNameException(String message, List<String> nearestNames) {
    super(message);
    this.nearestNames = nearestNames.toArray(new String[0]);
  }

  /**
   * Returns up to three names that may have been meant, the nearest first. {@link Rule#parse} reads
   * each of them.
   */
  public List<String> nearestNames() {
    return List.of(nearestNames);
  }
}
