/**
 * Makes trees from cells that come in some order: run by run, leaf by leaf, or plane by plane.
 * Start reading at {@link org.lifescope.pattern.building.LatticeBuilder}.
 */
@NullMarked
package org.lifescope.pattern.building;

import org.jspecify.annotations.NullMarked;
