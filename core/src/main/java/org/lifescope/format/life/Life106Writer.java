package org.lifescope.format.life;

import org.lifescope.format.Description;
import org.lifescope.format.common.DescriptionWriter;
import org.lifescope.format.common.FileRule;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.TextWriter;
import org.lifescope.pattern.Universe;

/** Writes Life 1.06: one live cell to a line. */
final class Life106Writer {
  private Life106Writer() {}

  static void write(Universe universe, Description description, TextWriter out) {
    FileLimits.checkWritable(
        universe.pattern().population(), FileLimits.LISTED_CELLS, "live cells for Life 1.06");
    out.line("#Life 1.06");
    // Here #N would mean Conway's rule.
    new DescriptionWriter("#D Name: ", "#D Author: ", "#C ").write(description, out);
    if (!FileRule.mayBeOmitted(universe.rule(), description)) {
      out.line("#R " + universe.rule());
    }
    if (universe.generation().signum() != 0) {
      out.line("#G " + universe.generation());
    }
    universe.pattern().forEachCell((x, y, state) -> out.line(x + " " + y));
  }
}
