/**
 * The rules of several states that are built in, each as a function of a cell's neighbourhood.
 * Start reading at {@link org.lifescope.rule.automata.Automaton}.
 */
@NullMarked
package org.lifescope.rule.automata;

import org.jspecify.annotations.NullMarked;
