/**
 * Steps cells directly, a tile at a time, which is the fastest way for chaos. Start reading at
 * {@link org.lifescope.engine.tiles.Tiles}.
 */
@NullMarked
package org.lifescope.engine.tiles;

import org.jspecify.annotations.NullMarked;
