package org.lifescope.cli;

import org.lifescope.cli.terminal.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code lifescope completion}. */
final class CompletionCommand implements Subcommand {
  @Override
  public void describe(Syntax syntax) {
    syntax.description("Print a script that makes Tab complete in bash and zsh.");
    syntax.examples("  source <(lifescope completion)");
  }

  @Override
  public void run(Arguments arguments, Terminal terminal) {
    CommandSpec program = Main.programSyntax().spec;
    terminal.printLines(AutoComplete.bash(program.name(), new CommandLine(program)));
  }
}
