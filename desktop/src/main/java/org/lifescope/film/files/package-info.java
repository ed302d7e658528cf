/**
 * The kinds of file that a film is written to. Start at {@link
 * org.lifescope.film.files.FilmFormat}.
 */
@NullMarked
package org.lifescope.film.files;

import org.jspecify.annotations.NullMarked;
