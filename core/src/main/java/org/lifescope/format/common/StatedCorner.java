package org.lifescope.format.common;

import static org.lifescope.format.io.Strings.BLANKS;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.ScriptOrigin;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.coordinates.Position;

/** Collects the top-left corner from the lines above the cells, in RLE and plaintext. */
public final class StatedCorner {
  private final Metadata metadata;
  private @Nullable Position corner;
  private @Nullable Position gollyCorner;
  private @Nullable Position viewerCorner;
  private boolean cellsBegun;

  /** What was stated before the first other line. Golly heeds no #CXRLE line after that. */
  private @Nullable TopLines top;

  private record TopLines(@Nullable Position corner, BigInteger generation) {}

  public StatedCorner(Metadata metadata) {
    this.metadata = metadata;
  }

  /** Takes #CXRLE, #P, #R or #M if the cells are yet to come, and hands any other line on. */
  public void read(HashLine line) {
    if (!cellsBegun && line.is("CXRLE")) {
      readGollyExtension(line.value());
      return;
    }
    if (top == null) {
      top = new TopLines(gollyCorner, metadata.generation());
    }
    if (cellsBegun || !take(PlacingLines.cornerOf(line))) {
      metadata.addRuleOrComment(line);
    }
  }

  /** Takes a "!Position:" line if the cells are yet to come, and tells whether it did. */
  public boolean readLabel(String line) {
    return !cellsBegun && take(PlacingLines.cornerOfLabel(line));
  }

  /** Takes a corner, if there is one, in place of any earlier one, and tells whether it did. */
  public boolean take(@Nullable Position stated) {
    if (stated == null) {
      return false;
    }
    noteIfOverruled(corner, stated);
    corner = stated;
    return true;
  }

  /**
   * Returns the corner at which the cells now begin. A #CXRLE line wins, because Golly keeps a
   * file's old lines as comments when it saves it with a new position.
   */
  public Position beginCells(Position ifNoneStated) {
    cellsBegun = true;
    if (top != null) {
      ignoreLateExtension(top);
    }
    if (gollyCorner != null) {
      noteIfOverruled(corner, gollyCorner);
      return gollyCorner;
    }
    return corner != null ? corner : ifNoneStated;
  }

  /**
   * Returns the origins of a script, for cells that began at a corner.
   *
   * @param ifNoneStated where LifeViewer puts the corner without a #CXRLE line
   * @param middle how far the camera's origin is from that of the labels
   */
  public List<ScriptOrigin> scriptOrigins(Position begun, Position ifNoneStated, Position middle) {
    Position inViewer = Objects.requireNonNullElse(viewerCorner, ifNoneStated);
    Position inGolly =
        top == null ? inViewer : Objects.requireNonNullElse(top.corner(), ifNoneStated);
    List<ScriptOrigin> origins = new ArrayList<>();
    for (Position seen :
        isSame(inViewer, inGolly) ? List.of(inViewer) : List.of(inViewer, inGolly)) {
      BigInteger x = begun.x().subtract(seen.x());
      BigInteger y = begun.y().subtract(seen.y());
      origins.add(new ScriptOrigin(x, y, x.add(middle.x()), y.add(middle.y())));
    }
    return origins;
  }

  /** A record's own equals is slow to link, and this is asked on every start. */
  private static boolean isSame(Position one, Position other) {
    return one.x().equals(other.x()) && one.y().equals(other.y());
  }

  /**
   * Files of many states are made in Golly, so they open as their authors saw them. Other programs
   * write two-state files with the line anywhere, and there it is heeded.
   */
  private void ignoreLateExtension(TopLines heeded) {
    boolean matters =
        !Objects.equals(heeded.corner(), gollyCorner)
            || !heeded.generation().equals(metadata.generation());
    if (matters && metadata.expectsMoreStates()) {
      gollyCorner = heeded.corner();
      metadata.setGeneration(heeded.generation().toString());
      metadata.note("a #CXRLE line that is not at the top of the file was ignored, as in Golly");
    }
  }

  private void noteIfOverruled(@Nullable Position other, Position taken) {
    if (other != null && !other.equals(taken)) {
      metadata.noteOnce(
          "the file gives several positions; its #CXRLE line or else the last was used");
    }
  }

  /** Reads the value of a #CXRLE line, such as "Pos=-7,20 Gen=1500". */
  private void readGollyExtension(String text) {
    String settings = text.toLowerCase(Locale.ROOT);
    int pos = settings.indexOf("pos");
    int gen = settings.indexOf("gen");
    if (pos >= 0) {
      Position stated = Positions.require(valueAt(settings, pos));
      noteIfOverruled(gollyCorner, stated);
      gollyCorner = stated;
      viewerCorner = stated;
    }
    if (gen >= 0) {
      metadata.setGeneration(valueAt(settings, gen));
    }
  }

  /** Returns the value of a three-letter key, which runs up to the next word. */
  private static String valueAt(String settings, int key) {
    int start = Strings.skip(settings, key + 3, " \t=");
    int end = Strings.find(settings, Strings.skip(settings, start, "0123456789+-, \t"), BLANKS);
    int lastBlank = settings.lastIndexOf(' ', end - 1);
    boolean intoNextWord = lastBlank > start && Character.isLetter(settings.charAt(lastBlank + 1));
    return settings.substring(start, intoNextWord ? lastBlank : end).strip();
  }
}
