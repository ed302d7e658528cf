package org.lifescope.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.lifescope.ui.Window;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code lifescope [FILE]}: the program with no subcommand, and its only way to LibGDX. */
final class WindowCommand {
  private WindowCommand() {}

  static void describe(CommandSpec spec) {
    spec.usageMessage()
        .customSynopsis("lifescope [FILE]", "       lifescope COMMAND [OPTIONS]")
        .description(
            "Explore Conway's Game of Life on a plane with no edge.",
            "With no command, opens the window. The commands need no display.")
        .footer(
            "  lifescope gemini.mc.gz",
            "  lifescope run gun.rle -g " + Options.power(2, 100),
            "  lifescope identify acorn.rle",
            "  lifescope run --help",
            "",
            "Exit status: 0 done, 1 bad input or a limit, 2 bad usage.");
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel("FILE")
            .type(File.class)
            .arity("0..1")
            .description("The pattern to open, or - for standard input.")
            .build());
  }

  /** Returns the exit status. */
  static int run(ParseResult arguments) throws IOException {
    if (!arguments.hasMatchedPositional(0)) {
      return Window.open(null);
    }
    Path file = Options.path(arguments.matchedPositional(0).getValue());
    if (!Input.isStandardInput(file) && Files.notExists(file)) {
      throw new NoSuchFileException(file.toString(), null, "no such file or command");
    }
    return Window.open(file);
  }
}
