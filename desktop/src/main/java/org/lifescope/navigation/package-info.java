/**
 * Moves the camera over a pattern, and finds places in it. Start reading at {@link
 * org.lifescope.navigation.Viewport}.
 */
@NullMarked
package org.lifescope.navigation;

import org.jspecify.annotations.NullMarked;
