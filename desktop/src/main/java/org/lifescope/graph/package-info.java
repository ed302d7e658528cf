/**
 * Populations against time, and the axes on which numbers of any size are placed. Start reading at
 * {@link org.lifescope.graph.PopulationLog}.
 */
@NullMarked
package org.lifescope.graph;

import org.jspecify.annotations.NullMarked;
