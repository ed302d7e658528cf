/**
 * The smallest nodes of the fast Hashlife, in the form that suits each family of rules, and the
 * base case that advances them. Start reading at {@link org.lifescope.engine.leaves.Leaves}.
 */
@NullMarked
package org.lifescope.engine.leaves;

import org.jspecify.annotations.NullMarked;
