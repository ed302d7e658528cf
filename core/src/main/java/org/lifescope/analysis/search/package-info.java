/**
 * What all the searches share. Start reading at {@link
 * org.lifescope.analysis.search.IncrementalSearch}.
 */
@NullMarked
package org.lifescope.analysis.search;

import org.jspecify.annotations.NullMarked;
