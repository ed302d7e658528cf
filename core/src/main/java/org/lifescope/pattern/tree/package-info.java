/**
 * The canonical quadtree behind every pattern. {@code TreePattern} wraps a root, and each of its
 * edits has a class of its own. Walks read the cells back. Start reading at {@link
 * org.lifescope.pattern.tree.Node}.
 */
@NullMarked
package org.lifescope.pattern.tree;

import org.jspecify.annotations.NullMarked;
