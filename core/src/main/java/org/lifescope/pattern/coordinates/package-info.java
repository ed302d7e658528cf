/**
 * Where things are on the plane, and across the seams of a grid. Start reading at {@link
 * org.lifescope.pattern.coordinates.Position}.
 */
@NullMarked
package org.lifescope.pattern.coordinates;

import org.jspecify.annotations.NullMarked;
