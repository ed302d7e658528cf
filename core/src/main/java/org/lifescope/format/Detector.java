package org.lifescope.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Finds the format of a text, and where the pattern starts among any prose. A signature or header
 * decides; only a text that has none is left to {@link Headerless}.
 */
final class Detector {
  /** How many lines, other than comments, are searched for a header. */
  private static final int MOST_LINES = 10_000;

  private static final List<String> WEB_PAGE_STARTS =
      List.of("<!doctype", "<html", "<head", "<body", "<?xml", "<!--", "<title", "<meta");

  private Detector() {}

  /**
   * Where a pattern starts.
   *
   * @param line how many times to call {@link Lines#next} before the one that reaches it
   * @param column the characters of prose before it in that line
   * @param dotless whether it is a picture whose dead cells are blanks
   */
  record Start(Format format, int line, int column, boolean dotless) {
    Start(Format format, int line, int column) {
      this(format, line, column, false);
    }
  }

  /** Reads as far as it must. Throws {@link BadContent} if the text holds no pattern. */
  static Start detect(Lines lines) throws IOException {
    List<String> seen = new ArrayList<>();
    int uncommented = 0;
    boolean blank = true;
    boolean comment = false;
    while (uncommented < MOST_LINES && hasRoom(lines, seen) && lines.next()) {
      String line = lines.text();
      comment = lines.isContinuation() ? comment : isComment(line);
      refuseForeign(line, blank, comment);
      Format signed = signature(line);
      int header = comment && !Text.startsWith(line, "#CXRLE") ? -1 : RleHeader.find(line);
      if (signed != null || header >= 0) {
        return new Start(signed != null ? signed : Format.RLE, seen.size(), Math.max(header, 0));
      }
      seen.add(comment && lines.isContinuation() ? "#" : line);
      uncommented += comment || line.isEmpty() ? 0 : 1;
      blank &= line.isEmpty();
    }
    Start start = new Headerless(seen).detect();
    if (start != null) {
      return start;
    }
    refuseInclusions(seen);
    if (uncommented == 0 && !hasRoom(lines, seen)) {
      throw FileLimits.tooLargeToRead(
          (FileLimits.PROSE_BYTES >> 20) + " MB of comments and blanks");
    }
    throw new BadContent(
        blank
            ? "the file is empty"
            : uncommented == 0
                ? "the file has comments but no cells"
                : "this is not a pattern in RLE, macrocell, plaintext, Life 1.05 or 1.06, MCell"
                    + " or apgcode format",
        1);
  }

  /** An Xlife file may have no cells of its own, and only lines that include other patterns. */
  private static void refuseInclusions(List<String> seen) {
    for (int i = 0; i < seen.size(); i++) {
      String line = seen.get(i);
      String cause =
          Text.startsWith(line, "#I") ? PlacingLines.whyRefused(HashLine.of(line)) : null;
      if (cause != null) {
        throw new BadContent(cause, i + 1L);
      }
    }
  }

  private static boolean hasRoom(Lines lines, List<String> seen) {
    return lines.bytesRead() <= 2L * FileLimits.PROSE_BYTES
        && seen.size() < FileLimits.PROSE_BYTES / 16;
  }

  static boolean isComment(String line) {
    return line.startsWith("#") || line.startsWith("!");
  }

  /** Tells whether a line is the signature or header of a pattern. */
  static boolean opensPattern(String line) {
    return signature(line) != null
        || Text.startsWith(line, "#CXRLE")
        || (!isComment(line) && (RleHeader.find(line) >= 0 || Headerless.isWholeRle(line)));
  }

  static boolean isMacrocellNode(String line) {
    return Text.consistsOf(line, "0123456789 \t") && Text.split(line, " \t").size() == 5;
  }

  private static @Nullable Format signature(String line) {
    if (Text.startsWith(line, "[M2]")) {
      return Format.MACROCELL;
    }
    if (Text.startsWith(line, "#MCell")) {
      return Format.MCELL;
    }
    if (Text.startsWith(line, "#Life") && line.startsWith("1.0", Text.skip(line, 5, " \t"))) {
      return line.contains("1.06") ? Format.LIFE_106 : Format.LIFE_105;
    }
    return null;
  }

  /** Tells whether a signature is followed, in its own line, by what belongs in later ones. */
  static boolean hasLostLineEnds(String line) {
    Format signed = signature(line);
    String marks = signed == Format.LIFE_106 ? Text.DIGITS : "#$*";
    int afterSignature = signed == Format.LIFE_106 ? line.indexOf("1.06") + "1.06".length() : 1;
    return signed != null && Text.find(line, afterSignature, marks) < line.length();
  }

  private static void refuseForeign(String line, boolean first, boolean comment) {
    if (!comment && (line.indexOf('\0') >= 0 || hasControlBytes(line))) {
      throw new BadContent("this is binary data, not a pattern");
    }
    if (first && line.startsWith("<")) {
      String lower = line.toLowerCase(Locale.ROOT);
      if (WEB_PAGE_STARTS.stream().anyMatch(lower::startsWith)) {
        throw new BadContent("this is a web page (HTML or XML), not a pattern");
      }
    }
    if (first && (line.startsWith("%PDF") || line.startsWith("{\\rtf"))) {
      throw new BadContent("this is a formatted document, not a pattern; save it as plain text");
    }
    if (line.startsWith("@RULE") && first) {
      throw new BadContent("this is a rule table, not a pattern");
    }
  }

  private static boolean hasControlBytes(String line) {
    int controls = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      controls += c < ' ' && c != '\t' && c != 0x1b ? 1 : 0;
    }
    return controls > 1;
  }
}
