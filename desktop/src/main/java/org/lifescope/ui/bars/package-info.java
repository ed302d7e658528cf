/**
 * The bars around the plane, their menus, and the panels that float over it. Start reading at
 * {@link org.lifescope.ui.bars.WindowLayout}.
 */
@NullMarked
package org.lifescope.ui.bars;

import org.jspecify.annotations.NullMarked;
