package org.lifescope.picture;

/** Which lines a picture has between cells that are large enough. */
public enum GridLines {
  NONE,
  /** No line stands out, so a camera that follows a ship sees the same in every period. */
  EVEN,
  EVERY_TENTH_STRONGER;

  public static GridLines of(boolean isShown) {
    return isShown ? EVERY_TENTH_STRONGER : NONE;
  }
}
