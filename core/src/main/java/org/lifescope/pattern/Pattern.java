package org.lifescope.pattern;

import java.math.BigInteger;
import java.util.Collection;
import java.util.SortedMap;
import java.util.function.IntUnaryOperator;
import org.lifescope.pattern.tree.Measures;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Cells at absolute positions on a plane with no edge; x grows right and y grows down. Each has a
 * <i>state</i> from 0 to 255, and is <i>live</i> unless that is 0.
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

  /** Returns the pattern in which just the cells of {@code box} are alive, in state 1. */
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

  /** Counts the live cells, of all states. */
  BigInteger population();

  /** Counts the cells of each state above 0. A state with no cells has no entry. */
  SortedMap<Integer, BigInteger> populationByState();

  /** Returns the highest state of any cell, which is 0 for an empty pattern. */
  int highestState();

  /** Returns the least box around the live cells, or {@link Box#EMPTY}. */
  Box bounds();

  /** Returns a cell's state, which is 0 for a dead one. */
  int state(BigInteger x, BigInteger y);

  /** Visits every live cell, in no promised order. */
  void forEachCell(CellVisitor visitor);

  Pattern translate(BigInteger dx, BigInteger dy);

  /** Rotates or reflects about the cell (0, 0). */
  Pattern transform(Symmetry symmetry);

  /** Gives each live cell the state that a function gives for its own, which may be 0. */
  Pattern mapStates(IntUnaryOperator newState);

  /** Adds the other's live cells. Where both have one, the other's state wins. */
  Pattern union(Pattern other);

  /** Keeps the cells that are live in the other too, whatever their state there. */
  Pattern intersect(Pattern other);

  /** Returns the cells whose states differ, each with the other's state if it is live there. */
  Pattern xor(Pattern other);

  /** Keeps the cells that are dead in the other. */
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
