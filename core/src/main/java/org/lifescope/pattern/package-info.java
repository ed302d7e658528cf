/**
 * Cells at absolute positions, and the universes that hold them. Start reading at {@link
 * org.lifescope.pattern.Pattern}.
 */
@NullMarked
package org.lifescope.pattern;

import org.jspecify.annotations.NullMarked;
