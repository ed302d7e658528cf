/**
 * What a file's LifeViewer script says, as immutable values. Start at {@link
 * org.lifescope.script.Script}.
 */
@NullMarked
package org.lifescope.script;

import org.jspecify.annotations.NullMarked;
