/**
 * The fast Hashlife. {@code Hashlife} picks the size of each step, {@code WorkingSet} holds the
 * root and makes room, and {@code ParallelRecursion} runs a {@code Recursion} on each thread. Start
 * reading at {@link org.lifescope.engine.hashlife.Hashlife}.
 */
@NullMarked
package org.lifescope.engine.hashlife;

import org.jspecify.annotations.NullMarked;
