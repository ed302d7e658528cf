/**
 * What a file format implements, and the parts that several formats share: comment lines, rules,
 * positions and rows of cells. Start reading at {@link org.lifescope.format.common.FileFormat}.
 */
@NullMarked
package org.lifescope.format.common;

import org.jspecify.annotations.NullMarked;
