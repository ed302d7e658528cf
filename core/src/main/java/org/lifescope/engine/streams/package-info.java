/**
 * Finds the squares that hold only streams of ships that pass each other, so that Hashlife can
 * advance each direction alone. Start reading at {@link org.lifescope.engine.streams.Layers}.
 */
@NullMarked
package org.lifescope.engine.streams;

import org.jspecify.annotations.NullMarked;
