package org.lifescope.session;

import java.math.BigInteger;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;

/** A rectangle of cells, dead ones included, taken out of a pattern. */
public record Clip(Pattern cells, Box box) {
  public static Clip of(Pattern pattern, Box box) {
    return new Clip(pattern.crop(box), box);
  }

  public BigInteger middleX() {
    return box.left().add(box.width().shiftRight(1));
  }

  public BigInteger middleY() {
    return box.top().add(box.height().shiftRight(1));
  }

  public Clip moved(BigInteger dx, BigInteger dy) {
    return new Clip(cells.translate(dx, dy), box.translate(dx, dy));
  }

  /** Turns or flips about the middle. Four quarter turns come back to the same place. */
  public Clip turned(Symmetry symmetry) {
    Box turned = Pattern.filled(box).transform(symmetry).bounds();
    BigInteger left = box.left().add(box.width().subtract(turned.width()).divide(BigInteger.TWO));
    BigInteger top = box.top().add(box.height().subtract(turned.height()).divide(BigInteger.TWO));
    return new Clip(cells.transform(symmetry), turned)
        .moved(left.subtract(turned.left()), top.subtract(turned.top()));
  }

  public Pattern pastedInto(Pattern pattern, PasteMode mode) {
    return switch (mode) {
      case OR -> pattern.union(cells);
      case XOR -> pattern.xor(cells);
      case COPY -> pattern.clear(box).union(cells);
    };
  }
}
