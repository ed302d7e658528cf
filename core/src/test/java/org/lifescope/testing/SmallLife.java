package org.lifescope.testing;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.lifescope.format.Apgcode;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;

/** Conway's Life on a set of cells, by counting neighbours, and a few well-known objects. */
public final class SmallLife {
  public static final Pattern GLIDER = Cell.picture(".O", "..O", "OOO");
  public static final Pattern BLOCK = Cell.picture("OO", "OO");
  public static final Pattern BLINKER = Cell.picture("OOO");
  public static final Pattern LIGHTWEIGHT = Cell.picture(".O..O", "O", "O...O", "OOOO");
  public static final Pattern PULSAR =
      Apgcode.decode("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
  public static final Pattern PENTADECATHLON = Apgcode.decode("xp15_4r4z4r4");

  private SmallLife() {}

  public static Pattern after(Pattern start, int generations) {
    return Cell.patternOf(after(Cell.setOf(start), generations));
  }

  public static Set<Cell> after(Set<Cell> start, long generations) {
    Set<Cell> cells = start;
    for (long time = 0; time < generations; time++) {
      Map<Cell, Integer> counts = new HashMap<>();
      for (Cell cell : cells) {
        for (int i = 0; i < 9; i++) {
          counts.merge(new Cell(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1), 1, Integer::sum);
        }
      }
      Set<Cell> before = cells;
      cells =
          counts.keySet().stream()
              .filter(
                  cell -> counts.get(cell) == 3 || (counts.get(cell) == 4 && before.contains(cell)))
              .collect(Collectors.toSet());
    }
    return cells;
  }

  public static Pattern moved(Pattern pattern, long dx, long dy) {
    return pattern.translate(BigInteger.valueOf(dx), BigInteger.valueOf(dy));
  }

  /** Returns an object in a random phase and orientation, near the origin. */
  public static Pattern turnedAtRandom(Pattern object, Random random) {
    return after(object, random.nextInt(15))
        .transform(List.of(Symmetry.values()).get(random.nextInt(8)));
  }
}
