package org.lifescope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.lifescope.ui.Window;

/** {@code lifescope [FILE...]}: the program with no subcommand. Nothing else here loads LibGDX. */
final class WindowCommand {
  private WindowCommand() {}

  static void describe(Syntax syntax) {
    syntax
        .spec
        .usageMessage()
        .customSynopsis("lifescope [--rules DIR] [FILE...]", "       lifescope COMMAND [OPTIONS]");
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
    syntax.files("Patterns to open, each in a tab, or - for standard input.");
  }

  /** Returns the exit status. */
  static int run(Arguments arguments) throws IOException {
    List<Path> files = arguments.files();
    List<Path> missing =
        files.stream()
            .filter(file -> !InputFile.isStandardInput(file) && Files.notExists(file))
            .toList();
    if (!missing.isEmpty()) {
      String complaint =
          missing.stream().map(Path::toString).collect(Collectors.joining(", "))
              + ": no such file or command";
      if (files.size() > 1 && missing.contains(files.get(0))) {
        throw new UsageException(complaint); // It is most likely a misspelt subcommand.
      }
      throw new IOException(complaint);
    }
    return Window.open(files, RuleOptions.folders(arguments));
  }
}
