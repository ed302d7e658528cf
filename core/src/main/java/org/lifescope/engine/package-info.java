/**
 * Advances a universe by any number of generations. Start reading at {@link
 * org.lifescope.engine.Engine}.
 *
 * <p>A jump that the {@code JumpCache} cannot answer goes to a {@code JumpDriver}. That loads the
 * universe into a {@code Stepper}, has it advance until the target is reached or the job is
 * cancelled, and exports the cells as a pattern. The steppers are {@code Hashlife}, {@code Tiles}
 * and {@code Gosper}, the plain Hashlife to read first. Three more wrap those: {@code AutoStepper}
 * moves between Hashlife and tiles, {@code StepperByRule} keeps tiles to two states, and {@code
 * BoundedStepper} gives any stepper a grid with edges.
 *
 * <p>To add an algorithm, implement {@code step.Stepper} in a sub-package of its own, add a
 * constant to {@link org.lifescope.engine.Algorithm}, and add its cases to the constructor of
 * {@code Engine}. Then {@code --engine} offers it, so list it in docs/command-line.md and {@code
 * EngineOracleTest}. The window uses it only if {@code AutoStepper} does.
 */
@NullMarked
package org.lifescope.engine;

import org.jspecify.annotations.NullMarked;
