/**
 * Patterns to start from: the bundled classics and folders of files. Start reading at {@link
 * org.lifescope.library.Library}.
 */
@NullMarked
package org.lifescope.library;

import org.jspecify.annotations.NullMarked;
