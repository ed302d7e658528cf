/** Rule strings and grid shapes, as values. */
@NullMarked
package org.lifescope.rule;

import org.jspecify.annotations.NullMarked;
