package org.lifescope.cli;

import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.lifescope.format.Counts;
import org.lifescope.rule.Rule;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Declares options, and reads those that several subcommands share. */
final class Options {
  private Options() {}

  /** Starts an option that takes text. */
  static OptionSpec.Builder text(String name, String label, String description) {
    return OptionSpec.builder(name).type(String.class).paramLabel(label).description(description);
  }

  static OptionSpec flag(String name, String description) {
    return OptionSpec.builder(name).type(boolean.class).description(description).build();
  }

  static OptionSpec json() {
    return flag("--json", "Print one JSON object, with numbers as strings.");
  }

  static boolean wantsJson(ParseResult arguments) {
    return arguments.hasMatchedOption("--json");
  }

  /**
   * Spells a power so that this system's shell leaves it alone: cmd removes a caret, and zsh
   * refuses a star that matches no file.
   */
  static String power(int base, int exponent) {
    return base + (System.getProperty("os.name").startsWith("Windows") ? "**" : "^") + exponent;
  }

  static OptionSpec generations() {
    String examples = "1103, " + power(2, 100) + ", 1e12, 3*" + power(10, 30);
    return text("-g", "N", "Generations to run: " + examples + ". Default: 0.")
        .names("-g", "--generations")
        .build();
  }

  static BigInteger generations(ParseResult arguments) {
    return count(arguments, "-g", BigInteger.ZERO);
  }

  /** Reads an option in any notation of {@link Counts}. */
  static BigInteger count(ParseResult arguments, String name, BigInteger absent) {
    if (!arguments.hasMatchedOption(name)) {
      return absent;
    }
    try {
      return Counts.parse(arguments.matchedOptionValue(name, ""));
    } catch (IllegalArgumentException e) {
      throw new UsageException(name + ": " + e.getMessage());
    }
  }

  static OptionSpec rule(String description) {
    return text("--rule", "R", description).build();
  }

  /** Reads the rule. One that cannot be run is bad input, as it would be in a file. */
  static Rule rule(ParseResult arguments, Rule absent) throws IOException {
    if (!arguments.hasMatchedOption("--rule")) {
      return absent;
    }
    try {
      return Rule.parse(arguments.matchedOptionValue("--rule", ""));
    } catch (IllegalArgumentException e) {
      throw new IOException("--rule: " + e.getMessage(), e);
    }
  }

  /** Starts the option -o. */
  static OptionSpec.Builder output(String description) {
    return text("-o", "OUT", description).names("-o", "--output").type(File.class);
  }

  /** Reads -o, which must have been given. */
  static Path output(ParseResult arguments) throws IOException {
    return path(arguments.matchedOption("-o").getValue());
  }

  static Path path(File file) throws IOException {
    try {
      return file.toPath();
    } catch (InvalidPathException e) {
      throw new IOException(file + ": not a file name under this system's locale", e);
    }
  }
}
