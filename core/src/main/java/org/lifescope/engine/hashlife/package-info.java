/** Hashlife in packed arrays; docs/architecture.md explains the design. Not exported. */
@NullMarked
package org.lifescope.engine.hashlife;

import org.jspecify.annotations.NullMarked;
