package org.lifescope.editing;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;

/**
 * The selected positions: a whole box, or just those that a mask has. Objects need a mask, since
 * their boxes may overlap.
 */
public record Selection(Box box, @Nullable Pattern mask) {
  public static Selection of(Box box) {
    return new Selection(box, null);
  }

  /** Selects the live cells of a pattern, and nothing between them. */
  public static Selection ofCells(Pattern cells) {
    return new Selection(cells.bounds(), cells.mapStates(state -> 1));
  }

  public Pattern inside(Pattern cells) {
    return mask == null ? cells.crop(box) : cells.intersect(mask);
  }

  public Pattern outside(Pattern cells) {
    return mask == null ? cells.clear(box) : cells.minus(mask);
  }

  /** Tells whether a press on a cell takes hold of the selection. Beside a mask is near enough. */
  public boolean isGraspedAt(BigInteger x, BigInteger y) {
    return mask == null
        ? box.contains(x, y)
        : !mask.crop(new Box(x, y, ONE, ONE).grown(ONE)).isEmpty();
  }

  public Selection with(Selection other) {
    return ofCells(positions().union(other.positions()));
  }

  /** Adds an object's cells, or takes them away if they are all selected already. */
  public Selection toggling(Pattern object) {
    return outside(object).isEmpty() ? ofCells(positions().minus(object)) : with(ofCells(object));
  }

  Selection moved(BigInteger dx, BigInteger dy) {
    return new Selection(box.translate(dx, dy), mask == null ? null : mask.translate(dx, dy));
  }

  /** Rotates or reflects about the cell (0, 0). */
  Selection transformed(Symmetry symmetry) {
    Pattern turned = positions().transform(symmetry);
    return new Selection(turned.bounds(), mask == null ? null : turned);
  }

  private Pattern positions() {
    return mask == null ? Pattern.filled(box) : mask;
  }
}
