/**
 * The list of formats, and the search of a text for one of them. Start reading at {@link
 * org.lifescope.format.detection.Formats}.
 */
@NullMarked
package org.lifescope.format.detection;

import org.jspecify.annotations.NullMarked;
