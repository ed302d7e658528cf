/** Canonical quadtree nodes and their algebra. Not exported. */
@NullMarked
package org.lifescope.pattern.tree;

import org.jspecify.annotations.NullMarked;
