package org.lifescope.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code lifescope completion}. */
final class CompletionCommand implements Subcommand {
  @Override
  public void describe(CommandSpec spec) {
    spec.usageMessage()
        .description("Print a script that makes Tab complete in bash and zsh.")
        .footer("  source <(lifescope completion)");
  }

  @Override
  public void run(ParseResult arguments, Terminal terminal) {
    CommandSpec program = Main.programModel();
    terminal.printLines(AutoComplete.bash(program.name(), new CommandLine(program)));
  }
}
