/**
 * Draws the plane's cells: a raster becomes a texture, which a shader scales and colours. Start
 * reading at {@link org.lifescope.view.PlaneRenderer}.
 */
@NullMarked
package org.lifescope.view;

import org.jspecify.annotations.NullMarked;
