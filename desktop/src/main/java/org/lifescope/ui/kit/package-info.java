/** The window's widgets and their look. Nothing here knows the explorer. */
@NullMarked
package org.lifescope.ui.kit;

import org.jspecify.annotations.NullMarked;
