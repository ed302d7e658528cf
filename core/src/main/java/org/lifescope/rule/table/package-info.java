/**
 * The sections of a rule file: its table or tree of transitions, and its colours and names. Start
 * reading at {@link org.lifescope.rule.table.Sections}.
 */
@NullMarked
package org.lifescope.rule.table;

import org.jspecify.annotations.NullMarked;
