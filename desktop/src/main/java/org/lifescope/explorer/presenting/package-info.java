/**
 * A tab's labels, points of interest, tour and films. Start at {@link
 * org.lifescope.explorer.presenting.Presentation}.
 */
@NullMarked
package org.lifescope.explorer.presenting;

import org.jspecify.annotations.NullMarked;
