/**
 * Golly's macrocell format, which lists the distinct nodes of a quadtree and so holds any pattern.
 * Start reading at {@link org.lifescope.format.macrocell.MacrocellFormat}.
 */
@NullMarked
package org.lifescope.format.macrocell;

import org.jspecify.annotations.NullMarked;
