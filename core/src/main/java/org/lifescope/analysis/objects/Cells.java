package org.lifescope.analysis.objects;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.coordinates.Position;

/** Converts between a pattern and the positions of its live cells. */
final class Cells {
  private Cells() {}

  static Set<Position> of(Pattern pattern) {
    Set<Position> cells = new HashSet<>();
    pattern.forEachCell((x, y, state) -> cells.add(new Position(x, y)));
    return cells;
  }

  static Pattern toPattern(Collection<Position> cells) {
    PatternBuilder builder = Pattern.builder();
    cells.forEach(cell -> builder.add(cell.x(), cell.y()));
    return builder.build();
  }
}
