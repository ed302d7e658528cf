/**
 * Splits a pattern into objects, proves that they never meet, and counts them. Start reading at
 * {@link org.lifescope.analysis.objects.AshSearch}.
 */
@NullMarked
package org.lifescope.analysis.objects;

import org.jspecify.annotations.NullMarked;
