package org.lifescope.format.macrocell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifescope.format.common.DescriptionWriter;
import org.lifescope.format.common.FileContent;
import org.lifescope.format.io.TextWriter;
import org.lifescope.format.rules.AttachedRules;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;
import org.lifescope.rule.Family;

/**
 * Writes Golly's macrocell format: each distinct node once, after its children. Outside the
 * two-state family, the smallest nodes are four states and not a bitmap.
 */
final class MacrocellWriter {
  private final TextWriter out;
  private final Map<Node, Integer> nodeNumbers = new HashMap<>();
  private final Map<Long, Integer> bitmapNumbers = new HashMap<>();
  private final Map<List<Integer>, Integer> partNumbers = new HashMap<>();
  private final boolean hasBitmaps;
  private int last;

  private MacrocellWriter(TextWriter out, boolean hasBitmaps) {
    this.hasBitmaps = hasBitmaps;
    this.out = out;
  }

  static void write(FileContent content, TextWriter out) {
    Universe universe = content.universe();
    out.line("[M2] (Lifescope)");
    out.line("#R " + universe.rule());
    if (universe.generation().signum() != 0) {
      out.line("#G " + universe.generation());
    }
    DescriptionWriter.HASH_LINES.write(content.description(), out);
    AttachedRules.writeMarked(universe.rule(), out);
    Branch root = TreePattern.rootOf(universe.pattern());
    boolean hasBitmaps = universe.rule().family() == Family.TWO_STATE && root.highestState() <= 1;
    DeepStack.call(root.level(), () -> new MacrocellWriter(out, hasBitmaps).numberOf(root));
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
              : numberOfQuadrant((Leaf) node, east, south);
    }
    nodeNumbers.put(node, writeNode(node.level(), children));
    return last;
  }

  private int numberOfQuadrant(Leaf leaf, boolean east, boolean south) {
    return hasBitmaps
        ? numberOf(Bitmap8x8.quadrant(leaf, east, south))
        : numberOfPart(
            leaf, Bitmap8x8.LEVEL, east ? Bitmap8x8.SIDE : 0, south ? Bitmap8x8.SIDE : 0);
  }

  /** Returns the number of a square within a leaf. That of a single cell is its state. */
  private int numberOfPart(Leaf leaf, int level, int x, int y) {
    if (level == 0) {
      return leaf.state(x, y);
    }
    int half = 1 << (level - 1);
    int nw = numberOfPart(leaf, level - 1, x, y);
    int ne = numberOfPart(leaf, level - 1, x + half, y);
    int sw = numberOfPart(leaf, level - 1, x, y + half);
    int se = numberOfPart(leaf, level - 1, x + half, y + half);
    return (nw | ne | sw | se) == 0
        ? 0
        : partNumbers.computeIfAbsent(
            List.of(level, nw, ne, sw, se), unused -> writeNode(level, nw, ne, sw, se));
  }

  /** Returns the new node's number. */
  private int writeNode(int level, int... children) {
    out.number(level);
    for (int child : children) {
      out.symbol(' ');
      out.number(child);
    }
    out.symbol('\n');
    return ++last;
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
