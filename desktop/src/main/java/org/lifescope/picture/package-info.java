/**
 * The plane's colours, and pictures of it made without a display. Start reading at {@link
 * org.lifescope.picture.Picture}.
 */
@NullMarked
package org.lifescope.picture;

import org.jspecify.annotations.NullMarked;
