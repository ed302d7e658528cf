/** Hashlife written to be read. Not exported. */
@NullMarked
package org.lifescope.engine.reference;

import org.jspecify.annotations.NullMarked;
