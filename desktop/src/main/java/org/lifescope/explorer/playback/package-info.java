/**
 * The commands that move through time, and the jumps that carry them out. Start reading at {@link
 * org.lifescope.explorer.playback.Playback}, then {@code Jumps}.
 */
@NullMarked
package org.lifescope.explorer.playback;

import org.jspecify.annotations.NullMarked;
