/**
 * Plans a film and writes its frames, with no display. Start at {@link
 * org.lifescope.film.FilmPlanner}.
 */
@NullMarked
package org.lifescope.film;

import org.jspecify.annotations.NullMarked;
