/**
 * Hashlife written to be read, and to check the fast steppers. Start reading at {@link
 * org.lifescope.engine.reference.Gosper}.
 */
@NullMarked
package org.lifescope.engine.reference;

import org.jspecify.annotations.NullMarked;
