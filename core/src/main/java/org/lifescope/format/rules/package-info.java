/**
 * The places where a rule file may be, and the copy that a pattern file can carry. Start reading at
 * {@link org.lifescope.format.rules.RuleFinder}.
 */
@NullMarked
package org.lifescope.format.rules;

import org.jspecify.annotations.NullMarked;
