package org.lifescope.pattern.tree;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;

/** Combines two trees cell by cell. */
final class BooleanOperation {
  private final LongBinaryOperator operator;
  private final Map<List<Node>, Node> combined = new HashMap<>();
  private final InterruptCheck interrupt = new InterruptCheck();

  private BooleanOperation(LongBinaryOperator operator) {
    this.operator = operator;
  }

  /** Applies a bitwise operator, which must take two dead cells to a dead one, to two roots. */
  static Branch combine(Branch first, Branch second, LongBinaryOperator operator) {
    int level = Math.max(first.level(), second.level());
    BooleanOperation operation = new BooleanOperation(operator);
    return (Branch)
        DeepStack.call(
            level, () -> operation.combine(first.paddedTo(level), second.paddedTo(level)));
  }

  private Node combine(Node a, Node b) {
    if (a == b) {
      return keptIf(operator.applyAsLong(1, 1), a);
    }
    if (a.isEmpty()) {
      return keptIf(operator.applyAsLong(0, 1), b);
    }
    if (b.isEmpty()) {
      return keptIf(operator.applyAsLong(1, 0), a);
    }
    List<Node> pair = List.of(a, b);
    Node result = combined.get(pair);
    if (result == null) {
      interrupt.countVisit();
      result = a instanceof Leaf leaf ? leaves(leaf, (Leaf) b) : branches((Branch) a, (Branch) b);
      combined.put(pair, result);
    }
    return result;
  }

  private static Node keptIf(long alive, Node node) {
    return alive != 0 ? node : Node.empty(node.level());
  }

  private Node leaves(Leaf a, Leaf b) {
    return Leaf.of(
        operator.applyAsLong(a.word(0), b.word(0)),
        operator.applyAsLong(a.word(1), b.word(1)),
        operator.applyAsLong(a.word(2), b.word(2)),
        operator.applyAsLong(a.word(3), b.word(3)));
  }

  private Node branches(Branch a, Branch b) {
    return Branch.of(
        combine(a.nw(), b.nw()),
        combine(a.ne(), b.ne()),
        combine(a.sw(), b.sw()),
        combine(a.se(), b.se()));
  }
}
