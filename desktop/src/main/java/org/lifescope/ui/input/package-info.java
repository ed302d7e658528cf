/**
 * Turns keys into commands, and the mouse and trackpad into calls on the explorer. Start reading at
 * {@link org.lifescope.ui.input.Keyboard} and {@link org.lifescope.ui.input.PlaneInput}.
 */
@NullMarked
package org.lifescope.ui.input;

import org.jspecify.annotations.NullMarked;
