package org.lifescope.pattern.tree;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Combines two trees cell by cell. */
final class BooleanOperation {
  /** Which cells stay live. One that is live in a single tree and stays keeps its state. */
  enum Operator {
    /** A cell that is live in both takes the second's state. */
    UNION(true, true, true),
    /** A cell that is live in both keeps the first's state. */
    INTERSECTION(false, false, true),
    /** A cell that is live in both dies if its states are equal, and else takes the second's. */
    XOR(true, true, false),
    MINUS(true, false, false);

    final boolean keepsFirstAlone;
    final boolean keepsSecondAlone;
    final boolean keepsEqual;

    Operator(boolean keepsFirstAlone, boolean keepsSecondAlone, boolean keepsEqual) {
      this.keepsFirstAlone = keepsFirstAlone;
      this.keepsSecondAlone = keepsSecondAlone;
      this.keepsEqual = keepsEqual;
    }
  }

  private final Operator operator;
  private final Map<List<Node>, Node> combined = new HashMap<>();
  private final InterruptCheck interrupt = new InterruptCheck();

  private BooleanOperation(Operator operator) {
    this.operator = operator;
  }

  static Branch combine(Branch first, Branch second, Operator operator) {
    int level = Math.max(first.level(), second.level());
    BooleanOperation operation = new BooleanOperation(operator);
    return (Branch)
        DeepStack.call(
            level, () -> operation.combine(first.paddedTo(level), second.paddedTo(level)));
  }

  private Node combine(Node a, Node b) {
    if (a == b) {
      return keptIf(operator.keepsEqual, a);
    }
    if (a.isEmpty()) {
      return keptIf(operator.keepsSecondAlone, b);
    }
    if (b.isEmpty()) {
      return keptIf(operator.keepsFirstAlone, a);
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

  private static Node keptIf(boolean isKept, Node node) {
    return isKept ? node : Node.empty(node.level());
  }

  private Node leaves(Leaf a, Leaf b) {
    int planes = Math.max(a.planes(), b.planes());
    long[] words = new long[planes * Leaf.WORDS];
    for (int index = 0; index < Leaf.WORDS; index++) {
      long fromFirst = operator == Operator.INTERSECTION ? b.word(index) : ~b.word(index);
      long fromSecond =
          switch (operator) {
            case UNION -> -1;
            case XOR -> differences(a, b, planes, index);
            case INTERSECTION, MINUS -> 0;
          };
      for (int plane = 0; plane < planes; plane++) {
        words[plane * Leaf.WORDS + index] =
            (a.word(plane, index) & fromFirst) | (b.word(plane, index) & fromSecond);
      }
    }
    return Leaf.ofWords(words);
  }

  private static long differences(Leaf a, Leaf b, int planes, int index) {
    long cells = 0;
    for (int plane = 0; plane < planes; plane++) {
      cells |= a.word(plane, index) ^ b.word(plane, index);
    }
    return cells;
  }

  private Node branches(Branch a, Branch b) {
    return Branch.of(
        combine(a.nw(), b.nw()),
        combine(a.ne(), b.ne()),
        combine(a.sw(), b.sw()),
        combine(a.se(), b.se()));
  }
}
