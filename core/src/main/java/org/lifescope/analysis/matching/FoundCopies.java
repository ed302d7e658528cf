package org.lifescope.analysis.matching;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.matching.MatchTree.Copy;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.TreePattern;

/** The result of a {@link MatchSearch}, at absolute positions. */
public record FoundCopies(MatchTree tree, int level, int baseLevel) {
  /**
   * A square of the tree. Its corner is where a copy that is anchored in its first cell would be.
   */
  private record Square(MatchTree tree, int level, BigInteger left, BigInteger top) {
    Square quadrant(int index) {
      BigInteger half = ONE.shiftLeft(level - 1);
      return new Square(
          tree.quadrant(index),
          level - 1,
          index % 2 == 1 ? left.add(half) : left,
          index >= 2 ? top.add(half) : top);
    }

    Box boundsOf(Copy copy) {
      return Box.of(copy.x(), copy.y(), copy.shape().width, copy.shape().height)
          .translate(left, top);
    }
  }

  /**
   * A copy, or else a square that is yet to be opened, with a box that no copy in it comes before.
   */
  private record Candidate(Box box, @Nullable Square square) {
    static Candidate of(Square square) {
      BigInteger left = square.left.add(square.tree.firstColumn(square.level));
      return new Candidate(new Box(left, square.top, ZERO, ZERO), square);
    }
  }

  public BigInteger count() {
    return tree.count;
  }

  /** Returns the bounds of the copy with an index, in an order that keeps near ones together. */
  public Box get(BigInteger index) {
    Square square = root();
    BigInteger rest = index;
    while (square.level > baseLevel) {
      int quadrant = 0;
      for (; rest.compareTo(square.tree.quadrant(quadrant).count) >= 0; quadrant++) {
        rest = rest.subtract(square.tree.quadrant(quadrant).count);
      }
      square = square.quadrant(quadrant);
    }
    return square.boundsOf(square.tree.copies.get(rest.intValueExact()));
  }

  /** Returns the bounds of the first copies, by their left and then their top. */
  public List<Box> leftmost(int most) {
    return tree == MatchTree.NONE ? List.of() : DeepStack.call(level, () -> takeInOrder(most));
  }

  /** Returns the cells of another shape, or of the same, in the place of each copy. */
  public Pattern draw(UnaryOperator<Shape> drawn) {
    return new MatchPainter(baseLevel, drawn).paint(tree, level);
  }

  private List<Box> takeInOrder(int most) {
    Queue<Candidate> candidates =
        new PriorityQueue<>(
            Comparator.comparing(
                Candidate::box, Comparator.comparing(Box::left).thenComparing(Box::top)));
    candidates.add(Candidate.of(root()));
    List<Box> boxes = new ArrayList<>();
    while (boxes.size() < most && !candidates.isEmpty()) {
      Candidate next = candidates.remove();
      Square square = next.square;
      if (square == null) {
        boxes.add(next.box);
      } else if (square.level == baseLevel) {
        square.tree.copies.forEach(
            copy -> candidates.add(new Candidate(square.boundsOf(copy), null)));
      } else {
        for (int i = 0; i < 4; i++) {
          if (square.tree.quadrant(i) != MatchTree.NONE) {
            candidates.add(Candidate.of(square.quadrant(i)));
          }
        }
      }
    }
    return boxes;
  }

  private Square root() {
    return new Square(
        tree, level, TreePattern.left(level).add(ONE), TreePattern.top(level).add(ONE));
  }
}
