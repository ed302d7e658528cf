package org.lifescope.pattern.tree;

import org.jspecify.annotations.Nullable;

/** Four quadrants of one level, making a node of the next. */
public final class Branch extends Node {
  private final Node nw;
  private final Node ne;
  private final Node sw;
  private final Node se;

  private Branch(Node nw, Node ne, Node sw, Node se) {
    super(
        nw.level() + 1,
        mix(mix(nw.level() + 1, hashes(nw, ne)), hashes(sw, se)),
        sum(sum(nw.population(), ne.population()), sum(sw.population(), se.population())),
        (nw.density() + ne.density() + sw.density() + se.density()) / 4,
        Math.max(
            Math.max(nw.highestState(), ne.highestState()),
            Math.max(sw.highestState(), se.highestState())));
    this.nw = nw;
    this.ne = ne;
    this.sw = sw;
    this.se = se;
  }

  /** Joins four nodes, which must be of one level. */
  public static Branch of(Node nw, Node ne, Node sw, Node se) {
    checkLevel(nw.level() + 1);
    return (Branch) intern(new Branch(nw, ne, sw, se));
  }

  public Node nw() {
    return nw;
  }

  public Node ne() {
    return ne;
  }

  public Node sw() {
    return sw;
  }

  public Node se() {
    return se;
  }

  public Node quadrant(boolean east, boolean south) {
    return south ? (east ? se : sw) : (east ? ne : nw);
  }

  /** Returns one of the 4x4 nodes two levels down. The level must be 6 or more. */
  public Node grandchild(int column, int row) {
    return ((Branch) quadrant(column >= 2, row >= 2)).quadrant(column % 2 == 1, row % 2 == 1);
  }

  /** Returns the node one level down that has the same centre. */
  public Node centre() {
    if (nw instanceof Leaf) {
      return Translation.leafAt(nw, ne, sw, se, Leaf.SIDE / 2, Leaf.SIDE / 2);
    }
    return of(grandchild(1, 1), grandchild(2, 1), grandchild(1, 2), grandchild(2, 2));
  }

  /** Returns the node one level up that has this one as its centre, and nothing else. */
  public Branch padded() {
    Node none = empty(level() - 1);
    return of(
        of(none, none, none, nw),
        of(none, none, ne, none),
        of(none, sw, none, none),
        of(se, none, none, none));
  }

  /** Pads until the level is at least {@code level}. */
  public Branch paddedTo(int level) {
    checkLevel(level);
    Branch padded = this;
    while (padded.level() < level) {
      padded = padded.padded();
    }
    return padded;
  }

  /** Returns the smallest branch with the same centre that holds all the live cells. */
  public Branch trimmed() {
    Branch trimmed = this;
    while (trimmed.level() > Leaf.LEVEL + 1 && trimmed.hasEmptyRim()) {
      trimmed = (Branch) trimmed.centre();
    }
    return trimmed;
  }

  private boolean hasEmptyRim() {
    for (int i = 0; i < 4; i++) {
      if (!grandchild(i, 0).isEmpty()
          || !grandchild(i, 3).isEmpty()
          || !grandchild(0, i).isEmpty()
          || !grandchild(3, i).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  @Override
  @SuppressWarnings("EqualsHashCode") // Node holds the hash.
  public boolean equals(@Nullable Object other) {
    return other instanceof Branch branch
        && nw == branch.nw
        && ne == branch.ne
        && sw == branch.sw
        && se == branch.se;
  }

  private static long hashes(Node west, Node east) {
    return (long) west.hashCode() << 32 | Integer.toUnsignedLong(east.hashCode());
  }

  private static long sum(long a, long b) {
    return a + b < 0 ? MANY : a + b;
  }
}
