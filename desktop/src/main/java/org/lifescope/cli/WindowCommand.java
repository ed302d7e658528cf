package org.lifescope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.lifescope.ui.Window;

/** {@code lifescope [FILE]}: the program with no subcommand. Nothing else here loads LibGDX. */
final class WindowCommand {
  private WindowCommand() {}

  static void describe(Syntax syntax) {
    syntax
        .spec
        .usageMessage()
        .customSynopsis("lifescope [--rules DIR] [FILE]", "       lifescope COMMAND [OPTIONS]");
    syntax.description(
        "Explore Conway's Game of Life on a plane with no edge.",
        "With no command, opens the window. The commands need no display.");
    syntax.examples(
        "  lifescope gemini.mc.gz",
        "  lifescope run gun.rle -g " + Syntax.power(2, 100),
        "  lifescope identify acorn.rle",
        "  lifescope run --help",
        "",
        "Exit status: 0 done, 1 bad input or a limit, 2 bad usage.");
    RuleOptions.describeFolders(syntax);
    syntax.file("The pattern to open, or - for standard input.", /* required= */ false);
  }

  /** Returns the exit status. */
  static int run(Arguments arguments) throws IOException {
    Path file = arguments.parsed().hasMatchedPositional(0) ? arguments.file() : null;
    if (file != null && !InputFile.isStandardInput(file) && Files.notExists(file)) {
      throw new NoSuchFileException(file.toString(), null, "no such file or command");
    }
    return Window.open(file, RuleOptions.folders(arguments));
  }
}
