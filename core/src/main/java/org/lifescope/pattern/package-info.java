/** Cells at absolute positions, and the universes that hold them. */
@NullMarked
package org.lifescope.pattern;

import org.jspecify.annotations.NullMarked;
