/**
 * Applies a rule to 64 cells at a time, with a bit for each cell. Start reading at {@link
 * org.lifescope.engine.kernel.Kernel}.
 */
@NullMarked
package org.lifescope.engine.kernel;

import org.jspecify.annotations.NullMarked;
