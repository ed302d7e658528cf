package org.lifescope.explorer;

import static java.math.BigInteger.ZERO;
import static org.lifescope.explorer.HeadlessWindow.big;

import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/** Patterns that count as giants and are yet cheap for the reference engine. */
final class Giants {
  private Giants() {}

  /** Returns over a million cells in blocks, from (-1024, -1024) to (1021, 1021). */
  static Pattern fieldOfBlocks() {
    Pattern field = Pattern.filled(Box.of(-1024, -1024, 2, 2));
    for (int side = 4; side < 2048; side *= 2) {
      field = field.union(field.translate(big(side), ZERO));
      field = field.union(field.translate(ZERO, big(side)));
    }
    return field;
  }

  /** Returns the field of blocks with an R-pentomino at (5000, 5000). */
  static Universe withPentomino() {
    Pattern pentomino = Pattern.builder().add(1, 0).add(2, 0).add(0, 1).add(1, 1).add(1, 2).build();
    return Universe.of(fieldOfBlocks().union(pentomino.translate(big(5000), big(5000))));
  }
}
