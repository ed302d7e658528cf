/**
 * The commands of a window, and the threads that carry them out on a session. It needs no display.
 * Start reading at {@link org.lifescope.explorer.Explorer}, which is one tab of a {@code
 * Workbench}.
 */
@NullMarked
package org.lifescope.explorer;

import org.jspecify.annotations.NullMarked;
