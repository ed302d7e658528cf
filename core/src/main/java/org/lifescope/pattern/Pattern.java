package org.lifescope.pattern;

import java.math.BigInteger;
import java.util.Collection;
import org.lifescope.pattern.tree.Measures;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Cells at absolute positions on a plane with no edge; x grows right and y grows down.
 *
 * <p>Patterns are immutable, safe to share between threads, and equal when their cells are. They
 * share their common parts, so an operation costs in proportion to the distinct parts that it
 * touches, however many cells those hold. One that would reach beyond {@link Limits#MAX_LOG2}
 * throws {@link LimitException}.
 *
 * <p>If the calling thread is interrupted, a long edit, {@link #forEachCell} or {@link
 * #footprintBytes} throws {@link java.util.concurrent.CancellationException} and leaves the flag
 * set. A short one, of some tens of thousands of cells or distinct parts, finishes as usual, and so
 * does every other method.
 */
public sealed interface Pattern permits TreePattern {
  /** Returns the pattern with no live cell. */
  static Pattern empty() {
    return TreePattern.EMPTY;
  }

  /** Returns the pattern in which just the cells of {@code box} are alive. */
  static Pattern filled(Box box) {
    return TreePattern.filled(box);
  }

  /** Returns a builder that takes cells in any order. */
  static PatternBuilder builder() {
    return new PatternBuilder();
  }

  /** Estimates the memory that holding all of these patterns takes, shared parts counted once. */
  static long footprintBytes(Collection<Pattern> patterns) {
    return Measures.footprintBytes(patterns.stream().map(TreePattern::rootOf).toList());
  }

  boolean isEmpty();

  BigInteger population();

  /** Returns the least box around the live cells, or {@link Box#EMPTY}. */
  Box bounds();

  /** Returns 0 for a dead cell and 1 for a live one. */
  int state(BigInteger x, BigInteger y);

  /** Visits every live cell, in no promised order. */
  void forEachCell(CellVisitor visitor);

  Pattern translate(BigInteger dx, BigInteger dy);

  /** Rotates or reflects about the cell (0, 0). */
  Pattern transform(Symmetry symmetry);

  Pattern union(Pattern other);

  Pattern intersect(Pattern other);

  Pattern xor(Pattern other);

  Pattern minus(Pattern other);

  /** Keeps the cells inside {@code box}. */
  Pattern crop(Box box);

  /** Keeps the cells outside {@code box}. */
  default Pattern clear(Box box) {
    return minus(crop(box));
  }

  /** Receives the cells of a pattern. */
  @FunctionalInterface
  interface CellVisitor {
    void visit(BigInteger x, BigInteger y, int state);
  }
}
