package org.lifescope.engine.reference;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.Stepper;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;
import org.lifescope.rule.Family;
import org.lifescope.rule.Rule;

/**
 * Gosper's recursion on the canonical nodes. The <i>result</i> of a node of level L is its centre,
 * of level L-1, after a step of 2^n generations, where n is at most L-2: in that time nothing
 * outside the node can reach the centre.
 */
public final class Gosper implements Stepper {
  private record ResultKey(Node node, int stepLog2, Rule rule, boolean odd) {}

  private final Cache<ResultKey, Node> results;
  private Universe now = Universe.of(Pattern.empty());
  private BigInteger covered = BigInteger.ZERO;
  private long builtNodes;

  public Gosper(long capBytes) {
    // An entry holds two nodes, beside itself.
    long entries = capBytes / (3 * Node.FOOTPRINT_BYTES);
    results = Caffeine.newBuilder().maximumSize(entries).executor(Runnable::run).build();
  }

  @Override
  public void load(Universe universe) {
    now = universe;
    covered = BigInteger.ZERO;
  }

  /**
   * Takes one step. Steps grow with the generations covered, so that a cancel loses few of them.
   */
  @Override
  public BigInteger advance(BigInteger most, StepTimer timer) {
    int stepLog2 = Math.min(most.getLowestSetBit(), covered.bitLength());
    Branch root = TreePattern.rootOf(now.pattern()).paddedTo(stepLog2 + 1).padded().padded();
    try {
      Node next = DeepStack.call(root.level(), () -> result(root, stepLog2, timer));
      BigInteger step = BigInteger.ONE.shiftLeft(stepLog2);
      now = new Universe(TreePattern.of((Branch) next), now.rule(), now.generation().add(step));
      covered = covered.add(step);
      return step;
    } catch (CancellationException stopped) {
      return BigInteger.ZERO;
    }
  }

  @Override
  public Pattern export() {
    return now.pattern();
  }

  @Override
  public long builtNodes() {
    return builtNodes;
  }

  @Override
  public void clear() {
    results.invalidateAll();
  }

  private Node result(Branch node, int wantedLog2, StepTimer timer) {
    if (node.isEmpty()) {
      return node.nw();
    }
    int stepLog2 = Math.min(wantedLog2, node.level() - 2);
    boolean odd = now.rule().alternates() && now.generation().testBit(0);
    ResultKey key = new ResultKey(node, stepLog2, now.rule(), odd);
    Node result = results.getIfPresent(key);
    if (result == null) {
      if (timer.mustStop()) {
        throw new CancellationException();
      }
      result =
          node.nw() instanceof Leaf
              ? cellByCell(node, 1 << stepLog2, odd)
              : byParts(node, stepLog2, timer);
      results.put(key, result);
      builtNodes += 9 + 4 + 1; // The parts of both halves of the step, and the result.
    }
    return result;
  }

  /** Nine overlapping parts take the first half of a full step, and four take the second. */
  private Node byParts(Branch node, int stepLog2, StepTimer timer) {
    Node[][] sixteen = new Node[4][4];
    Node[][] nine = new Node[3][3];
    Node[][] four = new Node[2][2];
    for (int i = 0; i < 16; i++) {
      sixteen[i / 4][i % 4] = node.grandchild(i % 4, i / 4);
    }
    for (int i = 0; i < 9; i++) {
      nine[i / 3][i % 3] = result(join(sixteen, i % 3, i / 3), stepLog2, timer);
    }
    boolean fullStep = stepLog2 == node.level() - 2;
    for (int i = 0; i < 4; i++) {
      Branch part = join(nine, i % 2, i / 2);
      four[i / 2][i % 2] = fullStep ? result(part, stepLog2, timer) : part.centre();
    }
    return join(four, 0, 0);
  }

  private static Branch join(Node[][] nodes, int x, int y) {
    return Branch.of(nodes[y][x], nodes[y][x + 1], nodes[y + 1][x], nodes[y + 1][x + 1]);
  }

  /** Each generation drops the rim of the square, whose neighbours are unknown. */
  private Leaf cellByCell(Branch node, int generations, boolean odd) {
    if (now.rule().family() == Family.TWO_STATE) {
      return cellByCellAsBits(node, generations, odd);
    }
    int[][] cells = new int[2 * Leaf.SIDE][2 * Leaf.SIDE];
    for (int y = 0; y < cells.length; y++) {
      for (int x = 0; x < cells.length; x++) {
        Leaf leaf = (Leaf) node.quadrant(x >= Leaf.SIDE, y >= Leaf.SIDE);
        cells[y][x] = leaf.state(x % Leaf.SIDE, y % Leaf.SIDE);
      }
    }
    for (int generation = 0; generation < generations; generation++) {
      cells = nextWithinRim(cells, odd != (generation % 2 == 1));
    }
    int[][] last = cells;
    int rim = Leaf.SIDE / 2 - generations;
    return Leaf.ofStates((x, y) -> last[rim + y][rim + x]);
  }

  /** Does the same for two states, faster, with a row of cells in each word. */
  private Leaf cellByCellAsBits(Branch node, int generations, boolean odd) {
    int[] rows = new int[2 * Leaf.SIDE];
    for (int y = 0; y < rows.length; y++) {
      Leaf west = (Leaf) node.quadrant(false, y >= Leaf.SIDE);
      Leaf east = (Leaf) node.quadrant(true, y >= Leaf.SIDE);
      rows[y] = west.row(y % Leaf.SIDE) | east.row(y % Leaf.SIDE) << Leaf.SIDE;
    }
    for (int generation = 0; generation < generations; generation++) {
      int[] next = new int[rows.length - 2];
      for (int y = 0; y < next.length; y++) {
        for (int x = 0; x < next.length; x++) {
          int around =
              (rows[y] >> x & 7) | (rows[y + 1] >> x & 7) << 3 | (rows[y + 2] >> x & 7) << 6;
          next[y] |= now.rule().next(around, odd != (generation % 2 == 1)) << x;
        }
      }
      rows = next;
    }
    int rim = Leaf.SIDE / 2 - generations;
    int[] centre = new int[Leaf.SIDE];
    for (int y = 0; y < Leaf.SIDE; y++) {
      centre[y] = rows[rim + y] >> rim;
    }
    return Leaf.ofRows(centre);
  }

  private int[][] nextWithinRim(int[][] cells, boolean odd) {
    int[][] next = new int[cells.length - 2][cells.length - 2];
    int[] around = new int[9];
    for (int y = 0; y < next.length; y++) {
      for (int x = 0; x < next.length; x++) {
        for (int i = 0; i < around.length; i++) {
          around[i] = cells[y + i / 3][x + i % 3];
        }
        next[y][x] = now.rule().nextState(around, odd);
      }
    }
    return next;
  }
}
