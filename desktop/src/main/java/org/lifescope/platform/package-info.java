/**
 * What the program takes from Java and the system: memory, threads and bundled files. Start reading
 * at {@link org.lifescope.platform.MemoryPlan}.
 */
@NullMarked
package org.lifescope.platform;

import org.jspecify.annotations.NullMarked;
