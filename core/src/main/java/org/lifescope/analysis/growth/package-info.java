/**
 * Finds the law of a growing population, and the period of what makes it grow. Start reading at
 * {@link org.lifescope.analysis.growth.GrowthSearch}.
 */
@NullMarked
package org.lifescope.analysis.growth;

import org.jspecify.annotations.NullMarked;
