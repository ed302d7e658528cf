package org.lifescope.cli;

import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/**
 * One job of the command line. Its model is built by hand, since picocli's annotations cost every
 * start their reflection and proxies.
 */
interface Subcommand {
  /** Adds the description, options and examples. */
  void describe(CommandSpec spec);

  /**
   * Does the job. What it throws becomes one line on standard error: {@link UsageException} with
   * exit status 2; {@link IOException} and {@link org.lifescope.pattern.LimitException} with 1.
   * What it printed before throwing is still sent.
   */
  void run(ParseResult arguments, Terminal terminal) throws IOException;
}
