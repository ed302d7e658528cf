/** The command line: one class for each subcommand. */
@NullMarked
package org.lifescope.cli;

import org.jspecify.annotations.NullMarked;
