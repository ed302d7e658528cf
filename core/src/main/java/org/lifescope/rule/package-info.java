/**
 * Rules and the shapes of grids as values, and the strings that stand for them. Start reading at
 * {@link org.lifescope.rule.Rule}.
 */
@NullMarked
package org.lifescope.rule;

import org.jspecify.annotations.NullMarked;
