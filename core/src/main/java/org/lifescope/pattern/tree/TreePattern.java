package org.lifescope.pattern.tree;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Collections;
import java.util.SortedMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.tree.BooleanOperation.Operator;

/**
 * A pattern as the smallest root that holds its cells, so that equal patterns have the same root.
 * With h half its side, a root covers x = -h..h-1 and y = -h+1..h. A macrocell file's root does the
 * same, so loading one moves nothing.
 */
public final class TreePattern implements Pattern {
  public static final TreePattern EMPTY = new TreePattern((Branch) Node.empty(Leaf.LEVEL + 1));

  private final Branch root;

  // Found when first wanted; threads that race find the same values.
  private @Nullable BigInteger population;
  private @Nullable Box bounds;

  private TreePattern(Branch root) {
    this.root = root;
  }

  public static TreePattern of(Branch root) {
    return root.isEmpty() ? EMPTY : new TreePattern(root.trimmed());
  }

  public static Branch rootOf(Pattern pattern) {
    return ((TreePattern) pattern).root;
  }

  /** Returns the first column of a root of this level. */
  public static BigInteger left(int level) {
    return ONE.shiftLeft(level - 1).negate();
  }

  /** Returns the first row of a root of this level. */
  public static BigInteger top(int level) {
    return left(level).add(ONE);
  }

  public static Pattern filled(Box box) {
    BigInteger reach =
        box.left().abs().max(box.right().abs()).max(box.top().abs()).max(box.bottom().abs());
    return of((Branch) Node.full(Math.max(Leaf.LEVEL, reach.bitLength()) + 1)).crop(box);
  }

  @Override
  public boolean isEmpty() {
    return root.isEmpty();
  }

  @Override
  public BigInteger population() {
    BigInteger known = population;
    if (known == null) {
      known = Measures.population(root);
      population = known;
    }
    return known;
  }

  @Override
  public SortedMap<Integer, BigInteger> populationByState() {
    return Collections.unmodifiableSortedMap(Measures.populationByState(root));
  }

  @Override
  public int highestState() {
    return root.highestState();
  }

  @Override
  public Box bounds() {
    Box known = bounds;
    if (known == null) {
      known = isEmpty() ? Box.EMPTY : findBounds();
      bounds = known;
    }
    return known;
  }

  private Box findBounds() {
    return Box.spanning(
            Measures.extreme(root, SquareSide.LEFT),
            Measures.extreme(root, SquareSide.TOP),
            Measures.extreme(root, SquareSide.RIGHT),
            Measures.extreme(root, SquareSide.BOTTOM))
        .translate(left(root.level()), top(root.level()));
  }

  @Override
  public int state(BigInteger x, BigInteger y) {
    BigInteger column = x.subtract(left(root.level()));
    BigInteger row = y.subtract(top(root.level()));
    if (column.or(row).shiftRight(root.level()).signum() != 0) {
      return 0;
    }
    Node node = root;
    while (node instanceof Branch branch) {
      node = branch.quadrant(column.testBit(node.level() - 1), row.testBit(node.level() - 1));
    }
    int mask = Leaf.SIDE - 1;
    return ((Leaf) node).state(column.intValue() & mask, row.intValue() & mask);
  }

  @Override
  public void forEachCell(CellVisitor visitor) {
    InterruptCheck interrupt = new InterruptCheck();
    LeafWalk.forEachLeaf(
        root,
        (left, top, leaf) -> {
          // Reaching a leaf can take a visit for each level above it.
          interrupt.countVisits(root.level());
          for (int y = 0; y < Leaf.SIDE; y++) {
            for (int cells = leaf.row(y); cells != 0; cells &= cells - 1) {
              interrupt.countVisit();
              int x = Integer.numberOfTrailingZeros(cells);
              visitor.visit(
                  left.add(BigInteger.valueOf(x)),
                  top.add(BigInteger.valueOf(y)),
                  leaf.state(x, y));
            }
          }
        });
  }

  @Override
  public Pattern translate(BigInteger dx, BigInteger dy) {
    return of(Translation.translate(root, dx, dy));
  }

  @Override
  public Pattern transform(Symmetry symmetry) {
    return of(Transformation.apply(root, symmetry));
  }

  @Override
  public Pattern mapStates(IntUnaryOperator newState) {
    Branch mapped = StateMapping.apply(root, newState);
    return mapped == root ? this : of(mapped);
  }

  @Override
  public Pattern union(Pattern other) {
    return combine(other, Operator.UNION);
  }

  @Override
  public Pattern intersect(Pattern other) {
    return combine(other, Operator.INTERSECTION);
  }

  @Override
  public Pattern xor(Pattern other) {
    return combine(other, Operator.XOR);
  }

  @Override
  public Pattern minus(Pattern other) {
    return combine(other, Operator.MINUS);
  }

  private Pattern combine(Pattern other, Operator operator) {
    return of(BooleanOperation.combine(root, rootOf(other), operator));
  }

  @Override
  public Pattern crop(Box box) {
    Box kept = box.translate(left(root.level()).negate(), top(root.level()).negate());
    Branch cropped = Cropping.beyond(root, SquareSide.LEFT, kept.left());
    cropped = Cropping.beyond(cropped, SquareSide.RIGHT, kept.right());
    cropped = Cropping.beyond(cropped, SquareSide.TOP, kept.top());
    return of(Cropping.beyond(cropped, SquareSide.BOTTOM, kept.bottom()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TreePattern pattern && root == pattern.root;
  }

  @Override
  public int hashCode() {
    return root.hashCode();
  }

  @Override
  public String toString() {
    return population() + " cells in " + bounds();
  }
}
