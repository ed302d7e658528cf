/** Draws the plane: rasters as textures, coloured by a shader. */
@NullMarked
package org.lifescope.view;

import org.jspecify.annotations.NullMarked;
