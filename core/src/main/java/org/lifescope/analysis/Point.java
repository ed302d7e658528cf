package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;

/** The position of a cell, or an offset. */
record Point(BigInteger x, BigInteger y) {
  private static final int SECTOR_LOG2 = 40;

  static Set<Point> setOf(Pattern pattern) {
    Set<Point> cells = new HashSet<>();
    pattern.forEachCell((x, y, state) -> cells.add(new Point(x, y)));
    return cells;
  }

  /** Builds each sector of the plane apart, since a builder's coordinates are longs. */
  static Pattern patternOf(Collection<Point> cells) {
    Map<Point, PatternBuilder> sectors = new HashMap<>();
    for (Point cell : cells) {
      Point sector = new Point(sectorStart(cell.x), sectorStart(cell.y));
      Point within = cell.minus(sector);
      sectors
          .computeIfAbsent(sector, unused -> Pattern.builder())
          .add(within.x.longValue(), within.y.longValue());
    }
    return sectors.entrySet().stream()
        .map(sector -> sector.getValue().build().translate(sector.getKey().x, sector.getKey().y))
        .reduce(Pattern.empty(), Pattern::union);
  }

  /** Rounds toward zero, so that cells around the origin share a sector. */
  private static BigInteger sectorStart(BigInteger coordinate) {
    BigInteger start = coordinate.abs().shiftRight(SECTOR_LOG2).shiftLeft(SECTOR_LOG2);
    return coordinate.signum() < 0 ? start.negate() : start;
  }

  Point plus(long dx, long dy) {
    return new Point(x.add(BigInteger.valueOf(dx)), y.add(BigInteger.valueOf(dy)));
  }

  Point plus(Point offset) {
    return new Point(x.add(offset.x), y.add(offset.y));
  }

  Point minus(Point offset) {
    return new Point(x.subtract(offset.x), y.subtract(offset.y));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point point && x.equals(point.x) && y.equals(point.y);
  }

  /** A record's own hash is the same all along a line of slope -31. */
  @Override
  public int hashCode() {
    return x.hashCode() * 0x9E3779B1 + y.hashCode();
  }
}
