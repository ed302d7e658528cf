package org.lifescope.script.comments;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.Viewpoint;

/** Small files with scripts. */
public final class Scripts {
  /** The Gosper gun's size, 36 by 9, under a header that states another. */
  static final String CELLS = "x = 99, y = 99\n35bo8$o!\n";

  private Scripts() {}

  static ScriptedDescription read(String file) {
    try {
      return ScriptedDescription.of(PatternFiles.parse(file, "file"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads commands in a file whose coordinates are the plane's. */
  public static ScriptedDescription of(String commands) {
    return ScriptedDescription.of(
        new Description("", "", List.of("[[ " + commands + " ]]")), BigInteger.ZERO);
  }

  static PlanePoint point(double x, double y) {
    return new PlanePoint(BigDecimal.valueOf(x), BigDecimal.valueOf(y));
  }

  static PlanePoint centreOf(Viewpoint view) {
    return new PlanePoint(view.x(), view.y());
  }
}
