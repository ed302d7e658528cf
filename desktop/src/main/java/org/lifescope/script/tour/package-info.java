/** Where a tour is at each instant. Start at {@link org.lifescope.script.tour.Tour}. */
@NullMarked
package org.lifescope.script.tour;

import org.jspecify.annotations.NullMarked;
