/**
 * The thread that owns a session, and the means to await and cancel work. Start reading at {@link
 * org.lifescope.explorer.threads.SessionThread}.
 */
@NullMarked
package org.lifescope.explorer.threads;

import org.jspecify.annotations.NullMarked;
