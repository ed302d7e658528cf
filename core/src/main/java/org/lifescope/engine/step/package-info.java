/** What the algorithms share: their interface, their clock and their threads. Not exported. */
@NullMarked
package org.lifescope.engine.step;

import org.jspecify.annotations.NullMarked;
