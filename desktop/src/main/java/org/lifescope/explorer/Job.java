package org.lifescope.explorer;

/**
 * Something slow that is under way.
 *
 * @param share how much is done, from 0 to 1, or {@link #UNKNOWN}
 */
public record Job(String label, double share) {
  public static final double UNKNOWN = -1;
}
