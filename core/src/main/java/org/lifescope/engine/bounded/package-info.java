/** Grids with edges. Not exported. */
@NullMarked
package org.lifescope.engine.bounded;

import org.jspecify.annotations.NullMarked;
