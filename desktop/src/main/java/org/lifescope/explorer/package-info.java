/** What the user is doing: the document, its run, edits and view. It needs no display. */
@NullMarked
package org.lifescope.explorer;

import org.jspecify.annotations.NullMarked;
