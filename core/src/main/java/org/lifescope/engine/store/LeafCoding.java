package org.lifescope.engine.store;

import org.lifescope.pattern.tree.Leaf;

/** How the cells of a canonical leaf are held in a store: as one leaf, or as a small tree. */
public interface LeafCoding {
  /** Takes a leaf that is not empty. It may throw {@link TableFullException}. */
  int idOf(Leaf leaf);

  Leaf leafOf(int id);
}
