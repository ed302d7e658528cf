/**
 * What a pattern does: its period and speed, or how it dies, settles or grows. Start reading at
 * {@link org.lifescope.analysis.Identifier}. {@link org.lifescope.analysis.Needle} finds the copies
 * of one pattern in another.
 */
@NullMarked
package org.lifescope.analysis;

import org.jspecify.annotations.NullMarked;
