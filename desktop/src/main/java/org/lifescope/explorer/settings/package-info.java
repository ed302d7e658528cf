/** What persists between starts: preferences and recovery files. */
@NullMarked
package org.lifescope.explorer.settings;

import org.jspecify.annotations.NullMarked;
