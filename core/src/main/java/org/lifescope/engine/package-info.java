/** Advances a universe by any number of generations. */
@NullMarked
package org.lifescope.engine;

import org.jspecify.annotations.NullMarked;
