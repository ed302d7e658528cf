/** Direct stepping for chaos. Not exported. */
@NullMarked
package org.lifescope.engine.tiles;

import org.jspecify.annotations.NullMarked;
