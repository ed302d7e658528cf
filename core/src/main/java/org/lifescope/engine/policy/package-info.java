/**
 * The choices of the automatic stepper. They are made from measurements that are passed in, and
 * affect only the speed. Start reading at {@link org.lifescope.engine.policy.TilePolicy}.
 */
@NullMarked
package org.lifescope.engine.policy;

import org.jspecify.annotations.NullMarked;
