/**
 * Pictures with a symbol for each cell: .cells files, dblife, and bare rows of dots and stars.
 * Start reading at {@link org.lifescope.format.plaintext.PlaintextFormat}.
 */
@NullMarked
package org.lifescope.format.plaintext;

import org.jspecify.annotations.NullMarked;
