/**
 * Text and arrows over a view, in pixels, and their painting with no display. Start at {@link
 * org.lifescope.overlay.Figure}.
 */
@NullMarked
package org.lifescope.overlay;

import org.jspecify.annotations.NullMarked;
