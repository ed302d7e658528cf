/**
 * Reads scripts from a pattern's comments and writes them back. Start at {@link
 * org.lifescope.script.comments.ScriptedDescription}.
 */
@NullMarked
package org.lifescope.script.comments;

import org.jspecify.annotations.NullMarked;
