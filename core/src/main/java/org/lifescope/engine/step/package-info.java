/**
 * What all steppers share: their interface, their timer and their threads. Start reading at {@link
 * org.lifescope.engine.step.Stepper}.
 */
@NullMarked
package org.lifescope.engine.step;

import org.jspecify.annotations.NullMarked;
