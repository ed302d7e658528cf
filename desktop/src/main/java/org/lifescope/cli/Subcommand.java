package org.lifescope.cli;

import java.io.IOException;
import org.lifescope.cli.terminal.Terminal;

/** One subcommand of the program. {@link Main} lists them. */
interface Subcommand {
  /** Adds the description, examples and options. */
  void describe(Syntax syntax);

  /**
   * Does the work. What it throws becomes one line on standard error: {@link UsageException} with
   * exit status 2; {@link IOException} and {@link org.lifescope.pattern.LimitException} with 1.
   * What it printed before throwing is still sent.
   */
  void run(Arguments arguments, Terminal terminal) throws IOException;
}
