package org.lifescope.explorer.messages;

/**
 * How far a slow job has got.
 *
 * @param share how much is done, from 0 to 1, or {@link #UNKNOWN}
 */
public record JobStatus(String label, double share) {
  public static final double UNKNOWN = -1;
}
