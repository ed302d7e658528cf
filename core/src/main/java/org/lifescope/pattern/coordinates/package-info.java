/**
 * Where things are on the plane. Start reading at {@link
 * org.lifescope.pattern.coordinates.Position}.
 */
@NullMarked
package org.lifescope.pattern.coordinates;

import org.jspecify.annotations.NullMarked;
