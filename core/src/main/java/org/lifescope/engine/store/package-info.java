/**
 * Nodes in packed tables, shared by threads and collected under a memory cap. Start reading at
 * {@link org.lifescope.engine.store.NodeStore}. Not exported.
 */
@NullMarked
package org.lifescope.engine.store;

import org.jspecify.annotations.NullMarked;
