/**
 * Numbers and other people's text, made fit to show. {@link org.lifescope.text.Numbers} and {@link
 * org.lifescope.text.Printable} stand alone.
 */
@NullMarked
package org.lifescope.text;

import org.jspecify.annotations.NullMarked;
