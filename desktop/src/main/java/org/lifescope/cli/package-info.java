/**
 * The command line, with one class for each subcommand. Start reading at {@link
 * org.lifescope.cli.Main}.
 */
@NullMarked
package org.lifescope.cli;

import org.jspecify.annotations.NullMarked;
