/** The window's widgets and their look. Nothing here knows about Life. */
@NullMarked
package org.lifescope.ui.kit;

import org.jspecify.annotations.NullMarked;
