/**
 * Advances a universe whose grid has edges. Start reading at {@link
 * org.lifescope.engine.bounded.BoundedStepper}.
 */
@NullMarked
package org.lifescope.engine.bounded;

import org.jspecify.annotations.NullMarked;
