package org.lifescope.benchmark;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import org.lifescope.explorer.Explorer;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;

/** Times the first paste, turn and undo of a whole pattern, as the window would make them. */
final class EditTimes {
  private EditTimes() {}

  static void measure(Path file) throws IOException {
    try (Headless window = new Headless(file)) {
      Explorer explorer = window.explorer;
      Pattern original = cells(explorer);
      Box box = original.bounds();
      // An odd distance, so that no node of the copy lines up with one of the original.
      BigInteger x = box.right().add(box.width()).setBit(0);
      BigInteger y = box.top().add(box.height().shiftRight(1)).add(BigInteger.valueOf(3));

      window.time(explorer.editor()::selectAll);
      double copy = window.time(explorer.clipboard()::copy);
      double paste =
          window.time(explorer.clipboard()::paste)
              + window.time(() -> explorer.clipboard().place(x, y));
      Pattern pasted = cells(explorer);
      double rotate = window.time(() -> explorer.editor().transform(Symmetry.ROTATE_CLOCKWISE));
      BigInteger rotated = cells(explorer).population();
      double undo = window.time(explorer.editor()::undo);

      Benchmark.check("pasted", original.population().shiftLeft(1), pasted.population());
      Benchmark.check("rotated", pasted.population(), rotated);
      Benchmark.check("undone", pasted, cells(explorer));
      System.out.printf(
          "%,d cells: copy %.3f s, paste %.3f s (%,d cells), rotate %.3f s, undo %.3f s%n",
          original.population(), copy, paste, pasted.population(), rotate, undo);
    }
  }

  private static Pattern cells(Explorer explorer) {
    return explorer.state().universe().pattern();
  }
}
