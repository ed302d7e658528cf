package org.lifescope.analysis.objects;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.coordinates.Position;

/** Converts between a pattern and the positions of its live cells. */
final class Cells {
  /** A builder's coordinates are longs, so each sector of this size is built near the origin. */
  private static final int SECTOR_LOG2 = 40;

  private Cells() {}

  static Set<Position> of(Pattern pattern) {
    Set<Position> cells = new HashSet<>();
    pattern.forEachCell((x, y, state) -> cells.add(new Position(x, y)));
    return cells;
  }

  static Pattern toPattern(Collection<Position> cells) {
    Map<Position, PatternBuilder> sectors = new HashMap<>();
    for (Position cell : cells) {
      Position sector = cell.roundedTo(SECTOR_LOG2);
      Position within = cell.minus(sector);
      PatternBuilder builder = sectors.computeIfAbsent(sector, unused -> Pattern.builder());
      builder.add(within.x().longValue(), within.y().longValue());
    }
    return sectors.entrySet().stream()
        .map(
            sector -> sector.getValue().build().translate(sector.getKey().x(), sector.getKey().y()))
        .reduce(Pattern.empty(), Pattern::union);
  }
}
