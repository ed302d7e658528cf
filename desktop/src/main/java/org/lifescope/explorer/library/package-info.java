/** Patterns to start from: the bundled classics and folders of files. */
@NullMarked
package org.lifescope.explorer.library;

import org.jspecify.annotations.NullMarked;
