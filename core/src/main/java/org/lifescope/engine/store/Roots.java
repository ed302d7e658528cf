package org.lifescope.engine.store;

import java.util.function.IntUnaryOperator;

/** Ids that are held outside the store. A collection keeps their nodes, and renumbers them. */
@FunctionalInterface
public interface Roots {
  /** Passes each id to the function, and holds the id that it returns from then on. */
  void replaceAll(IntUnaryOperator newId);
}
