/**
 * Steps a box of cells directly, without a tree: a whole grid, or the part of the plane that a
 * pattern takes. Start reading at {@link org.lifescope.engine.board.Board}.
 */
@NullMarked
package org.lifescope.engine.board;

import org.jspecify.annotations.NullMarked;
