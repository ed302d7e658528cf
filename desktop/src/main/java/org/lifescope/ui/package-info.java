/** The window: widgets around the plane, and input turned into the explorer's commands. */
@NullMarked
package org.lifescope.ui;

import org.jspecify.annotations.NullMarked;
