package org.lifescope.explorer.messages;

/**
 * How far a slow job has got.
 *
 * @param detail says what has been reached and how long is left, or is empty
 * @param share how much is done, from 0 to 1, or {@link #UNKNOWN}
 */
public record JobStatus(String label, String detail, double share) {
  public static final double UNKNOWN = -1;

  public static JobStatus of(String label) {
    return new JobStatus(label, "", UNKNOWN);
  }
}
