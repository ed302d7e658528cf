/**
 * Nodes in packed tables, which threads share and which are collected under a memory cap. {@code
 * Memo} gives the rules of sharing. Start reading at {@link org.lifescope.engine.store.NodeStore}.
 */
@NullMarked
package org.lifescope.engine.store;

import org.jspecify.annotations.NullMarked;
