package org.lifescope.script;

/** The commands that style all later labels, or all later arrows. */
public enum Modifier {
  /** A label's height in pixels; or an arrow's width, and its head as a share of its length. */
  SIZE,
  /** Red, green and blue. */
  COLOUR,
  ALPHA,
  /** The first and the last generation, and how many it takes to fade at each end. */
  T,
  ANGLE,
  ZOOMRANGE,
  TRACK,
  VIEWDIST;

  /** Returns the command for a kind, which is LABEL or ARROW. */
  public String keyword(String kind) {
    return this == COLOUR ? "COLOR " + kind : kind + name();
  }

  /** Returns the arguments that bring back the default. */
  public String reset(String kind) {
    return switch (this) {
      case SIZE -> kind.equals("LABEL") ? "18" : "2 0.2";
      case COLOUR -> "240 255 255";
      case ALPHA -> "1";
      case T -> "ALL";
      case ANGLE -> "0";
      case ZOOMRANGE, VIEWDIST -> "OFF";
      case TRACK -> "FIXED";
    };
  }
}
