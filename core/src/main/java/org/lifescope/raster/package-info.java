/** A camera over the plane, and patterns sampled into shades for it. */
@NullMarked
package org.lifescope.raster;

import org.jspecify.annotations.NullMarked;
