/**
 * What is kept from one start to the next: preferences, bookmarks and recovery files. Start reading
 * at {@link org.lifescope.settings.Settings}.
 */
@NullMarked
package org.lifescope.settings;

import org.jspecify.annotations.NullMarked;
