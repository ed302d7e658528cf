/**
 * The choices of the automatic engine. These classes are fed measurements and read no clock, and no
 * choice of theirs affects the cells. Not exported.
 */
@NullMarked
package org.lifescope.engine.policy;

import org.jspecify.annotations.NullMarked;
