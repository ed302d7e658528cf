package org.lifescope.format.macrocell;

import java.util.HashMap;
import java.util.Map;
import org.lifescope.format.Description;
import org.lifescope.format.common.DescriptionWriter;
import org.lifescope.format.io.TextWriter;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/** Writes Golly's macrocell format: each distinct node once, after its children. */
final class MacrocellWriter {
  private final TextWriter out;
  private final Map<Node, Integer> nodeNumbers = new HashMap<>();
  private final Map<Long, Integer> bitmapNumbers = new HashMap<>();
  private int last;

  private MacrocellWriter(TextWriter out) {
    this.out = out;
  }

  static void write(Universe universe, Description description, TextWriter out) {
    out.line("[M2] (Lifescope)");
    out.line("#R " + universe.rule());
    if (universe.generation().signum() != 0) {
      out.line("#G " + universe.generation());
    }
    DescriptionWriter.HASH_LINES.write(description, out);
    Branch root = TreePattern.rootOf(universe.pattern());
    DeepStack.call(root.level(), () -> new MacrocellWriter(out).numberOf(root));
  }

  /** Returns a node's number, first writing it if it is new. */
  private int numberOf(Node node) {
    Integer known = node.isEmpty() ? Integer.valueOf(0) : nodeNumbers.get(node);
    if (known != null) {
      return known;
    }
    int[] children = new int[4];
    for (int i = 0; i < children.length; i++) {
      boolean east = i % 2 == 1;
      boolean south = i >= 2;
      children[i] =
          node instanceof Branch branch
              ? numberOf(branch.quadrant(east, south))
              : numberOf(Bitmap8x8.quadrant((Leaf) node, east, south));
    }
    out.number(node.level());
    for (int child : children) {
      out.symbol(' ');
      out.number(child);
    }
    out.symbol('\n');
    nodeNumbers.put(node, ++last);
    return last;
  }

  private int numberOf(long bitmap) {
    Integer known = bitmap == 0 ? Integer.valueOf(0) : bitmapNumbers.get(bitmap);
    if (known != null) {
      return known;
    }
    for (long rows = bitmap; rows != 0; rows >>>= Bitmap8x8.SIDE) {
      for (long cells = rows & 0xFF; cells != 0; cells >>= 1) {
        out.symbol(cells % 2 == 1 ? '*' : '.');
      }
      out.symbol('$');
    }
    out.symbol('\n');
    bitmapNumbers.put(bitmap, ++last);
    return last;
  }
}
