package org.lifescope.format;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The top-left corner that the lines above the cells give, in a format of one block of rows. */
final class StatedCorner {
  private final Draft draft;
  private @Nullable Corner corner;
  private @Nullable Corner gollyCorner;
  private boolean cellsBegun;

  StatedCorner(Draft draft) {
    this.draft = draft;
  }

  /** Takes #CXRLE, #P, #R or #M if the cells are yet to come, and tells whether it did. */
  boolean read(HashLine line) {
    if (cellsBegun) {
      return false;
    }
    if (line.is("CXRLE")) {
      readExtension(line.value());
      return true;
    }
    return take(PlacingLines.cornerOf(line));
  }

  /** Does the same for a "!Position:" line. */
  boolean readLabel(String line) {
    return !cellsBegun && take(PlacingLines.cornerOfLabel(line));
  }

  /** Takes a corner, if there is one, in place of any earlier one, and tells whether it did. */
  boolean take(@Nullable Corner stated) {
    if (stated == null) {
      return false;
    }
    noteIfOverruled(corner, stated);
    corner = stated;
    return true;
  }

  /**
   * Returns the corner at which the cells now begin. Golly's own wins, because Golly keeps a file's
   * old lines as comments when it saves it with a new position.
   */
  Corner beginCells(Corner absent) {
    cellsBegun = true;
    if (gollyCorner != null) {
      noteIfOverruled(corner, gollyCorner);
      return gollyCorner;
    }
    return corner != null ? corner : absent;
  }

  private void noteIfOverruled(@Nullable Corner other, Corner taken) {
    if (other != null && !other.equals(taken)) {
      draft.noteOnce("the file gives several positions; its #CXRLE line or else the last was used");
    }
  }

  private void readExtension(String text) {
    String settings = text.toLowerCase(Locale.ROOT);
    int pos = settings.indexOf("pos");
    int gen = settings.indexOf("gen");
    if (pos >= 0) {
      Corner stated = Corner.require(valueAt(settings, pos));
      noteIfOverruled(gollyCorner, stated);
      gollyCorner = stated;
    }
    if (gen >= 0) {
      draft.setGeneration(valueAt(settings, gen));
    }
  }

  /** Returns the value of a three-letter key, which runs up to the next word. */
  private static String valueAt(String settings, int key) {
    int start = Text.skip(settings, key + 3, " \t=");
    int end = Text.find(settings, Text.skip(settings, start, "0123456789+-, \t"), " \t");
    int lastBlank = settings.lastIndexOf(' ', end - 1);
    boolean intoNextWord = lastBlank > start && Character.isLetter(settings.charAt(lastBlank + 1));
    return settings.substring(start, intoNextWord ? lastBlank : end).strip();
  }
}
