/** Finds the copies of a small pattern in a tree. Start reading at {@code MatchSearch}. */
@NullMarked
package org.lifescope.analysis.matching;

import org.jspecify.annotations.NullMarked;
