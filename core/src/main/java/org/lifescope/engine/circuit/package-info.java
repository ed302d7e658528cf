/**
 * Turns a rule's table into a small circuit of bitwise gates. Start reading at {@link
 * org.lifescope.engine.circuit.RuleCircuits}.
 */
@NullMarked
package org.lifescope.engine.circuit;

import org.jspecify.annotations.NullMarked;
