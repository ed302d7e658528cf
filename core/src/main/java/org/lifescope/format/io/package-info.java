/**
 * Turns bytes into clean lines of text, and text into bytes. It knows no pattern format. Start
 * reading at {@link org.lifescope.format.io.LineReader}.
 */
@NullMarked
package org.lifescope.format.io;

import org.jspecify.annotations.NullMarked;
