/**
 * Turns a pattern into a grid of shades for a view. Start reading at {@link
 * org.lifescope.raster.Camera}, then {@link org.lifescope.raster.Raster}.
 */
@NullMarked
package org.lifescope.raster;

import org.jspecify.annotations.NullMarked;
