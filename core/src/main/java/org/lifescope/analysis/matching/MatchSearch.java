package org.lifescope.analysis.matching;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Finds every isolated copy of some shapes.
 *
 * <p>A <i>base</i> square is large enough to hold a shape with its rim. So the copies that are
 * anchored in any square depend only on its <i>window</i>: that square, and those to its east,
 * south and south-east. A window's four windows one level down are made of its quadrants. Each
 * distinct window is searched once, so the cost follows the distinct nodes and not the cells.
 */
public final class MatchSearch {
  private record SearchWindow(Node nw, Node ne, Node sw, Node se) {
    boolean isEmpty() {
      return nw.isEmpty() && ne.isEmpty() && sw.isEmpty() && se.isEmpty();
    }

    /** Returns the window of one of the quadrants of the north-west square. */
    SearchWindow part(int quadrant) {
      int x = quadrant % 2;
      int y = quadrant / 2;
      return new SearchWindow(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1));
    }

    private Node at(int x, int y) {
      Node square = y < 2 ? (x < 2 ? nw : ne) : (x < 2 ? sw : se);
      return ((Branch) square).quadrant(x == 1, y == 1);
    }
  }

  private final int baseLevel;
  private final BaseScanner scanner;
  private final DoubleConsumer progress;
  private final Map<SearchWindow, MatchTree> known = new HashMap<>();
  private final InterruptCheck interrupt = new InterruptCheck();

  private MatchSearch(List<Shape> shapes, int baseLevel, DoubleConsumer progress) {
    this.baseLevel = baseLevel;
    this.progress = progress;
    scanner = new BaseScanner(shapes, baseLevel);
  }

  /**
   * Searches a pattern.
   *
   * @param extent the longest side of any of the shapes, or of any that is to be drawn in their
   *     place
   * @param progress is told roughly how much is done, from 0 to 1
   */
  public static FoundCopies run(
      Pattern pattern, List<Shape> shapes, int extent, DoubleConsumer progress) {
    int baseLevel = Math.max(Leaf.LEVEL, BigInteger.valueOf(extent + 1L).bitLength());
    // The padding leaves room for the anchors, and for whatever is drawn from them.
    Branch root = TreePattern.rootOf(pattern).paddedTo(baseLevel + 1).padded();
    Node none = Node.empty(root.level());
    MatchSearch search = new MatchSearch(shapes, baseLevel, progress);
    MatchTree tree =
        DeepStack.call(
            root.level(), () -> search.copiesIn(new SearchWindow(root, none, none, none), 0, 1));
    return new FoundCopies(tree, root.level(), baseLevel);
  }

  /** The window stands for a share of the progress, which begins at {@code done}. */
  private MatchTree copiesIn(SearchWindow window, double done, double share) {
    MatchTree tree = window.isEmpty() ? MatchTree.NONE : known.get(window);
    if (tree == null) {
      interrupt.countVisit();
      if (window.nw.level() > baseLevel) {
        tree = copiesInParts(window, done, share);
      } else {
        tree = MatchTree.ofCopies(scanner.scan(window.nw, window.ne, window.sw, window.se));
        progress.accept(done);
      }
      known.put(window, tree);
    }
    return tree;
  }

  private MatchTree copiesInParts(SearchWindow window, double done, double share) {
    SearchWindow[] parts = new SearchWindow[4];
    int live = 0;
    for (int i = 0; i < parts.length; i++) {
      parts[i] = window.part(i);
      live += parts[i].isEmpty() ? 0 : 1;
    }
    List<MatchTree> quadrants = new ArrayList<>(parts.length);
    double reached = done;
    for (SearchWindow part : parts) {
      quadrants.add(copiesIn(part, reached, share / Math.max(1, live)));
      reached += part.isEmpty() ? 0 : share / live;
    }
    return MatchTree.ofQuadrants(quadrants);
  }
}
