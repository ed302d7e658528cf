package org.lifescope.pattern.tree;

import com.github.benmanes.caffeine.cache.Interner;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.HeapGuard;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Limits;

/**
 * An immutable square of cells, 2^level on a side: a {@link Leaf} or a {@link Branch}.
 *
 * <p>Nodes are <i>canonical</i>. Each comes from one weak interner, which has one node for each
 * value and frees it when nothing else holds it. So {@code ==} compares cells, equal parts of all
 * patterns are stored once, and an edit that remembers its answer for each node does each distinct
 * part once.
 */
public abstract sealed class Node permits Leaf, Branch {
  /** Leaves room above the coordinate limit for the margin that a step needs. */
  public static final int MAX_LEVEL = Limits.MAX_LOG2 + 8;

  /** What a node costs, its entry in the interner included. */
  public static final int FOOTPRINT_BYTES = 150;

  /** The {@link #population} of a node with too many cells for a long. */
  public static final long MANY = Long.MAX_VALUE;

  private static final Interner<Node> INTERNER = Interner.newWeakInterner();

  private final short level;
  private final byte highestState;
  private final int hash;
  private final long population;
  private final float density;

  Node(int level, long mixed, long population, float density, int highestState) {
    this.level = (short) level;
    this.highestState = (byte) highestState;
    this.hash = (int) (mixed >>> 32);
    this.population = population;
    this.density = density;
  }

  public static Node empty(int level) {
    return UniformNodes.EMPTY.at(level);
  }

  public static Node full(int level) {
    return UniformNodes.FULL.at(level);
  }

  /** Throws {@link LimitException} for a level above {@link #MAX_LEVEL}. */
  public static void checkLevel(int level) {
    if (level > MAX_LEVEL) {
      throw new LimitException("the pattern reaches beyond the limit of 2^" + Limits.MAX_LOG2);
    }
  }

  static Node intern(Node node) {

    Node canonical = INTERNER.intern(node);
    if (canonical == node) {
      HeapGuard.check(node.hash);
    }
    return canonical;
  }

  public final int level() {
    return level;
  }

  public final boolean isEmpty() {
    return population == 0;
  }

  /** Returns the number of live cells, or {@link #MANY}. */
  public final long population() {
    return population;
  }

  /** Returns the highest state of any cell, which is 0 for an empty node. */
  public final int highestState() {
    return Byte.toUnsignedInt(highestState);
  }

  /** Returns the share of live cells, which may round to 0 though some are alive. */
  public final float density() {
    return density;
  }

  @Override
  public final int hashCode() {
    return hash;
  }

  /** Compares one level deep, for the interner; everyone else can use {@code ==}. */
  @Override
  public abstract boolean equals(@Nullable Object other);

  /** Folds one more value into a hash. */
  public static long mix(long hash, long value) {
    long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
    return (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
  }
}
