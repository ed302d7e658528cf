/**
 * The values that edits work with: selections, cells taken out of a pattern, and changes of rule.
 */
@NullMarked
package org.lifescope.editing;

import org.jspecify.annotations.NullMarked;
