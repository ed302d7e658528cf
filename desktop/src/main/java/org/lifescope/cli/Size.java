package org.lifescope.cli;

import java.math.BigInteger;
import org.lifescope.format.Counts;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The option --size: a width and a height, each at least 1. */
record Size(BigInteger width, BigInteger height) {
  static OptionSpec.Builder option(String description) {
    return Options.text("--size", "WxH", description);
  }

  static Size read(ParseResult arguments, String absent) {
    String text = arguments.matchedOptionValue("--size", absent);
    String[] sides = text.split("[xX×]", -1);
    try {
      if (sides.length == 2) {
        Size size = new Size(Counts.parse(sides[0]), Counts.parse(sides[1]));
        if (size.width.min(size.height).signum() > 0) {
          return size;
        }
      }
    } catch (IllegalArgumentException e) {
      throw malformed(text);
    }
    throw malformed(text);
  }

  private static UsageException malformed(String text) {
    return new UsageException("--size: \"" + text + "\" is not a size such as 640x480");
  }
}
