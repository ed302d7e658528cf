/**
 * Applies a rule to rows of cells: 64 at a time where each has a bit in one plane or more, and one
 * by one where each has a byte. Start reading at {@link org.lifescope.engine.kernel.Kernel}.
 */
@NullMarked
package org.lifescope.engine.kernel;

import org.jspecify.annotations.NullMarked;
