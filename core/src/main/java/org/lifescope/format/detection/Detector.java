package org.lifescope.format.detection;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.common.FileFormat;
import org.lifescope.format.common.FirstLines;
import org.lifescope.format.common.HashLine;
import org.lifescope.format.common.PatternStart;
import org.lifescope.format.common.PlacingLines;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.format.rules.AttachedRules;

/**
 * Finds the format of a text, and where the pattern starts among any prose. It runs the three
 * rounds that {@link FileFormat} describes, and says what the text is if they all fail.
 */
public final class Detector {
  /** How many lines, other than comments and blanks, are searched for a header. */
  private static final int MOST_LINES = 10_000;

  private static final List<String> WEB_PAGE_STARTS =
      List.of("<!doctype", "<html", "<head", "<body", "<?xml", "<!--", "<title", "<meta");

  private final LineReader lines;
  private final List<String> seen = new ArrayList<>();
  private int uncommentedLines;
  private boolean allBlank = true;
  private boolean startsWithRule;
  private boolean hasPassedTransitions;

  private Detector(LineReader lines) {
    this.lines = lines;
  }

  /** Reads as far as it must. Throws {@link ContentException} if the text holds no pattern. */
  public static PatternStart detect(LineReader lines) throws IOException {
    Detector detector = new Detector(lines);
    PatternStart start = detector.findHeader();
    return start != null ? start : detector.findWithoutHeader();
  }

  private @Nullable PatternStart findHeader() throws IOException {
    boolean comment = false;
    while (uncommentedLines < MOST_LINES && hasRoom() && lines.next()) {
      comment = lines.isContinuation() ? comment : FirstLines.isComment(lines.text());
      String line = comment && lines.isContinuation() ? "#" : lines.text();
      refuseOtherContent(line, comment);
      hasPassedTransitions |= AttachedRules.startsTransitions(line);
      // A pattern in a rule's description is only an example.
      PatternStart start = startsWithRule && !hasPassedTransitions ? null : headerIn(line);
      if (start != null) {
        return start;
      }
      seen.add(line);
      uncommentedLines += comment || line.isEmpty() ? 0 : 1;
      allBlank &= line.isEmpty();
    }
    return null;
  }

  private @Nullable PatternStart headerIn(String line) {
    for (FileFormat format : Formats.ALL) {
      PatternStart start = format.findHeader(line, seen.size());
      if (start != null) {
        return start;
      }
    }
    return null;
  }

  private PatternStart findWithoutHeader() {
    if (startsWithRule) {
      throw new ContentException(
          "this is a rule table, not a pattern; put it after a pattern's RLE, or in a file beside it",
          1);
    }
    FirstLines first = new FirstLines(seen);
    for (boolean byLayout : List.of(true, false)) {
      for (FileFormat format : Formats.ALL) {
        PatternStart start = byLayout ? format.findByLayout(first) : format.findBySymbols(first);
        if (start != null) {
          return start;
        }
      }
    }
    throw whyNoPattern();
  }

  private RuntimeException whyNoPattern() {
    // An Xlife file may have no cells of its own, and only lines that include other patterns.
    for (int i = 0; i < seen.size(); i++) {
      String line = seen.get(i);
      String cause =
          Strings.startsWith(line, "#I") ? PlacingLines.whyRefused(HashLine.of(line)) : null;
      if (cause != null) {
        return new ContentException(cause, i + 1L);
      }
    }
    if (uncommentedLines > 0) {
      String names = Strings.alternatives(Formats.ALL.stream().map(format -> format.name).toList());
      return new ContentException("this is not a pattern in " + names + " format", 1);
    }
    if (!hasRoom()) {
      return FileLimits.tooLargeToRead(
          (FileLimits.PROSE_CHARS >> 20) + " MB of comments and blanks");
    }
    return new ContentException(
        allBlank ? "the file is empty" : "the file has comments but no cells", 1);
  }

  /** Tells whether the lines that are kept for a second reading are still few enough. */
  private boolean hasRoom() {
    return lines.charsRead() <= 2L * FileLimits.PROSE_CHARS
        && seen.size() < FileLimits.PROSE_CHARS / 16;
  }

  private void refuseOtherContent(String line, boolean comment) {
    if (!comment && isBinary(line)) {
      throw new ContentException("this is binary data, not a pattern");
    }
    if (!allBlank) {
      return;
    }
    if (line.startsWith("<")
        && WEB_PAGE_STARTS.stream().anyMatch(tag -> Strings.startsWith(line, tag))) {
      throw new ContentException("this is a web page (HTML or XML), not a pattern");
    }
    if (line.startsWith("%PDF") || line.startsWith("{\\rtf")) {
      throw new ContentException(
          "this is a formatted document, not a pattern; save it as plain text");
    }
    startsWithRule = line.startsWith("@RULE");
  }

  /** One control character could be damage. A zero, or a second one, is not text. */
  private static boolean isBinary(String line) {
    int controls = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      controls += c < ' ' && c != '\t' && c != 0x1b ? 1 : 0;
    }
    return controls > 1 || line.indexOf('\0') >= 0;
  }
}
