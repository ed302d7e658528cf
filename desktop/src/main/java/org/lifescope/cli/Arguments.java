package org.lifescope.cli;

import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lifescope.format.Counts;
import picocli.CommandLine.ParseResult;

/** The arguments that a command was given. A malformed one throws {@link UsageException}. */
record Arguments(ParseResult parsed) {
  /** A width and a height, each at least 1. */
  record Dimensions(BigInteger width, BigInteger height) {}

  boolean has(String option) {
    return parsed.hasMatchedOption(option);
  }

  String text(String option, String absent) {
    return parsed.matchedOptionValue(option, absent);
  }

  /** Reads a number in any notation of {@link Counts}, or returns 0 if the option is absent. */
  BigInteger count(String option) {
    try {
      return has(option) ? Counts.parse(text(option, "")) : BigInteger.ZERO;
    } catch (IllegalArgumentException e) {
      throw new UsageException(option + ": " + e.getMessage());
    }
  }

  /** Returns the word that was chosen, in any letter case, or the first if the option is absent. */
  String choice(String option, List<String> words) {
    String word = asWord(text(option, words.get(0)));
    if (!words.contains(word)) {
      throw malformed(option, "one of " + String.join(", ", words));
    }
    return word;
  }

  /** Spells a name as a word of the command line. */
  static String asWord(String name) {
    return name.toLowerCase(Locale.ROOT).replace(' ', '-');
  }

  Dimensions size(String absent) {
    String[] sides = text("--size", absent).split("[xX×]", -1);
    try {
      if (sides.length == 2) {
        Dimensions size = new Dimensions(Counts.parse(sides[0]), Counts.parse(sides[1]));
        if (size.width.min(size.height).signum() > 0) {
          return size;
        }
      }
    } catch (IllegalArgumentException e) {
      // It is refused below, like any other text that is not a size.
    }
    throw malformed("--size", "a size such as 640x480");
  }

  /** Reads FILE, which must have been given. */
  Path file() throws IOException {
    return toPath(parsed.matchedPositional(0).getValue());
  }

  Path secondFile() throws IOException {
    return toPath(parsed.matchedPositional(1).getValue());
  }

  /** Reads FILE..., of which there may be none. */
  List<Path> files() throws IOException {
    List<Path> files = new ArrayList<>();
    for (File file : parsed.matchedPositionalValue(0, new File[0])) {
      files.add(toPath(file));
    }
    return files;
  }

  /** Reads -o, which must have been given. */
  Path output() throws IOException {
    return toPath(parsed.matchedOption("-o").getValue());
  }

  /** Returns the complaint that an option's text is not what was {@code expected}. */
  UsageException malformed(String option, String expected) {
    return new UsageException(option + ": \"" + text(option, "") + "\" is not " + expected);
  }

  static Path toPath(File file) throws IOException {
    try {
      return file.toPath();
    } catch (InvalidPathException e) {
      throw new IOException(file + ": not a file name under this system's locale", e);
    }
  }
}
