/**
 * The standard streams, Ctrl+C and the line that shows progress. Start reading at {@link
 * org.lifescope.cli.terminal.Terminal}.
 */
@NullMarked
package org.lifescope.cli.terminal;

import org.jspecify.annotations.NullMarked;
