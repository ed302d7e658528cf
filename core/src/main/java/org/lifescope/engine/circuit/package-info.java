/**
 * Turns a rule's table into a small circuit of bitwise gates. Start at {@link
 * org.lifescope.engine.circuit.RuleCircuits}. Not exported.
 */
@NullMarked
package org.lifescope.engine.circuit;

import org.jspecify.annotations.NullMarked;
