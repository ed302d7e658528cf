/**
 * Four searches for a repetition of the whole pattern. Start reading at {@link
 * org.lifescope.analysis.period.Recurrence}, which proves what they suggest.
 */
@NullMarked
package org.lifescope.analysis.period;

import org.jspecify.annotations.NullMarked;
