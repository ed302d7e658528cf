package org.lifescope.format.rules;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.io.Failures;
import org.lifescope.format.io.Strings;
import org.lifescope.format.io.TextDecoder;
import org.lifescope.rule.RuleFile;
import org.lifescope.text.Printable;

/**
 * The text of a rule, not yet parsed.
 *
 * @param source stands for it in messages
 * @param firstLine the number that its first line has there
 */
public record RuleText(String name, String text, String source, long firstLine) {
  static final String EXTENSION = ".rule";

  /** In any encoding, this many bytes are more characters than a rule may have. */
  static final int MOST_BYTES = 4 * (RuleFile.MAX_CHARS + 2);

  /** Opens the bytes of a rule file. */
  @FunctionalInterface
  interface RuleBytes {
    InputStream open() throws IOException;
  }

  /** Reads a whole file, or just enough of it for {@link #parse} to find it too long. */
  static RuleText read(String name, String source, RuleBytes bytes) {
    try (InputStream in = bytes.open()) {
      StringWriter text = new StringWriter();
      TextDecoder.open(new ByteArrayInputStream(in.readNBytes(MOST_BYTES))).transferTo(text);
      return new RuleText(name, text.toString(), source, 1);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          Printable.blanked(source + ": " + Failures.reasonForContent(e)), e);
    }
  }

  /** Returns the name of the rule in a file of this name, or null if that is no rule file's. */
  static @Nullable String nameOfFile(String fileName) {
    return Strings.endsWith(fileName, EXTENSION) && !fileName.startsWith(".")
        ? fileName.substring(0, fileName.length() - EXTENSION.length())
        : null;
  }

  RuleFile parse() {
    return RuleFile.parse(name, text, source, firstLine);
  }
}
