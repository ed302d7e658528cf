package org.lifescope.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.SeveralPatternsException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The pattern that a subcommand reads: FILE and --entry. */
final class Input {
  private Input() {}

  static void describe(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel("FILE")
            .type(File.class)
            .arity("1")
            .required(true)
            .description("A pattern in any format, or - for standard input.")
            .build());
    spec.addOption(
        Options.text("--entry", "NAME", "The pattern to take from a zip that holds several.")
            .build());
  }

  /** Reads the pattern, and shows what its reader has to say. */
  static PatternFile read(ParseResult arguments, Terminal terminal) throws IOException {
    PatternFile file;
    try {
      file = open(arguments, terminal);
    } catch (SeveralPatternsException e) {
      throw new IOException(e.getMessage() + " (with --entry NAME)", e);
    }
    for (String notice : file.notices()) {
      terminal.notice(notice);
    }
    return file;
  }

  private static PatternFile open(ParseResult arguments, Terminal terminal) throws IOException {
    Path path = path(arguments);
    if (arguments.hasMatchedOption("--entry")) {
      if (isStandardInput(path)) {
        throw new UsageException("--entry needs a zip file, not standard input");
      }
      return PatternFiles.read(path, arguments.matchedOptionValue("--entry", ""));
    }
    return isStandardInput(path)
        ? PatternFiles.read(terminal.in(), "standard input")
        : PatternFiles.read(path);
  }

  /** Tells whether FILE is {@code other}, under any name. */
  static boolean isSameFile(ParseResult arguments, Path other) throws IOException {
    Path path = path(arguments);
    return !isStandardInput(path) && Files.exists(other) && Files.isSameFile(path, other);
  }

  static boolean isStandardInput(Path path) {
    return path.toString().equals("-");
  }

  private static Path path(ParseResult arguments) throws IOException {
    return Options.path(arguments.matchedPositional(0).getValue());
  }
}
