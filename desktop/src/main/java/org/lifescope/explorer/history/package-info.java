/** The past of a document: undo, checkpoints and the population log. */
@NullMarked
package org.lifescope.explorer.history;

import org.jspecify.annotations.NullMarked;
