package org.lifescope.editing;

import java.math.BigInteger;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;

/**
 * An area of cells, dead ones included, taken out of a pattern. Its <i>handle</i> is the position
 * that is under the pointer while it is being pasted.
 */
public record Clip(Pattern cells, Selection area, BigInteger handleX, BigInteger handleY) {
  /** Puts the handle in the middle. */
  public Clip(Pattern cells, Selection area) {
    this(
        cells,
        area,
        area.box().left().add(area.box().width().shiftRight(1)),
        area.box().top().add(area.box().height().shiftRight(1)));
  }

  public static Clip of(Pattern pattern, Selection area) {
    return new Clip(area.inside(pattern), area);
  }

  public Box box() {
    return area.box();
  }

  public Clip moved(BigInteger dx, BigInteger dy) {
    return new Clip(cells.translate(dx, dy), area.moved(dx, dy), handleX.add(dx), handleY.add(dy));
  }

  /** Moves the cells against the handle, which costs nothing at any size. */
  public Clip nudged(BigInteger dx, BigInteger dy) {
    return new Clip(cells, area, handleX.subtract(dx), handleY.subtract(dy));
  }

  /** Takes other cells. A rectangle grows to hold them, and a mask becomes theirs. */
  public Clip withCells(Pattern newCells) {
    return area.mask() != null
        ? withObjects(newCells)
        : new Clip(newCells, Selection.of(box().union(newCells.bounds())), handleX, handleY);
  }

  /** Takes other cells, with no area around them. */
  public Clip withObjects(Pattern newCells) {
    return new Clip(newCells, Selection.ofCells(newCells), handleX, handleY);
  }

  /** Turns or flips about the middle. Four quarter turns come back to the same place. */
  public Clip turned(Symmetry symmetry) {
    Box box = box();
    Selection turnedArea = area.transformed(symmetry);
    Box turned = turnedArea.box();
    BigInteger left = box.left().add(box.width().subtract(turned.width()).divide(BigInteger.TWO));
    BigInteger top = box.top().add(box.height().subtract(turned.height()).divide(BigInteger.TWO));
    return new Clip(cells.transform(symmetry), turnedArea)
        .moved(left.subtract(turned.left()), top.subtract(turned.top()));
  }

  public Pattern pastedInto(Pattern pattern, PasteMode mode) {
    return switch (mode) {
      case OR -> pattern.union(cells);
      case XOR -> pattern.xor(cells);
      case COPY -> area.outside(pattern).union(cells);
    };
  }
}
