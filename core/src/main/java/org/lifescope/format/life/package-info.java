/**
 * Life 1.05 and Life 1.06, with the variants that Xlife writes. Start reading at {@link
 * org.lifescope.format.life.LifeFormat}.
 */
@NullMarked
package org.lifescope.format.life;

import org.jspecify.annotations.NullMarked;
