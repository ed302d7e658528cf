/** Rules applied to 64 cells at a time. Not exported. */
@NullMarked
package org.lifescope.engine.kernel;

import org.jspecify.annotations.NullMarked;
