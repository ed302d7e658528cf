/** The plane's colours, and pictures of it made without a display. */
@NullMarked
package org.lifescope.explorer.picture;

import org.jspecify.annotations.NullMarked;
