/**
 * Run-length encoding, the usual format for small patterns. Start reading at {@link
 * org.lifescope.format.rle.RleFormat}.
 */
@NullMarked
package org.lifescope.format.rle;

import org.jspecify.annotations.NullMarked;
