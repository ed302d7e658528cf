package org.lifescope.format.io;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line without a word processor's typography, a terminal's colours or a forum's markup.
 *
 * @param closesBlock whether a tag or fence in the line ends the block that it is in
 */
record CleanLine(String text, boolean closesBlock) {
  /** A UTF-8 byte order mark that some program took for Latin-1. */
  private static final String MISREAD_BOM = "ï»¿";

  /** A class of its own, so that the expression is compiled only for a file that has markup. */
  private static final class Markup {
    static final Pattern SYNTAX =
        Pattern.compile(
            "(?i)\\[/?(?:code|quote|pre|rle|tt|spoiler|viewer)(?:[= ][^\\]]{0,200})?\\]"
                + "|</?(?:code|pre|tt|nowiki)(?: [^>]{0,200})?>|(?:`{3,}+|~{3,}+)(?:[a-z]{2,12}$)?|`++");
  }

  static CleanLine of(String line) {
    String text = withPlainSymbols(withoutHtmlEscapes(withoutColourCodes(line)));
    int first = Strings.skip(text, 0, ">| \t");
    boolean comment = text.startsWith("#", first) || text.startsWith("!", first);
    return comment || text.startsWith("[M2]", first) || !Strings.containsAny(text, "[<`~")
        ? new CleanLine(text, false)
        : withoutMarkup(text.substring(first));
  }

  /** Keeps the part of the line that is inside the tags. */
  private static CleanLine withoutMarkup(String text) {
    Matcher markup = Markup.SYNTAX.matcher(text);
    int start = 0;
    while (markup.find()) {
      String before = text.substring(start, markup.start());
      boolean closingTag = markup.group().startsWith("/", 1);
      if (closingTag || (start > 0 && !before.isBlank()) || startsWithCells(before)) {
        return new CleanLine(before, true);
      }
      start = markup.end();
    }
    return new CleanLine(text.substring(start), start == text.length());
  }

  private static boolean startsWithCells(String text) {
    String firstWord = text.substring(0, Strings.find(text, 0, " "));
    return text.contains("$")
        || (!firstWord.isEmpty() && Strings.consistsOf(firstWord, "0123456789bo!.*O"));
  }

  private static String withoutColourCodes(String line) {
    return line.indexOf(0x1b) < 0 ? line : line.replaceAll("\\e\\[[0-9;]{0,30}m", "");
  }

  private static String withoutHtmlEscapes(String line) {
    String plain = line.replace("&nbsp;", " ").replace("&gt;", ">");
    return plain.endsWith(">") ? plain.replaceFirst("(?i)<br ?/?>$", "") : plain;
  }

  /** Spells dashes, blanks and full-width signs in ASCII, and drops invisible characters. */
  private static String withPlainSymbols(String line) {
    StringBuilder plain = new StringBuilder(line.length());
    for (int i = line.startsWith(MISREAD_BOM) ? MISREAD_BOM.length() : 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c == '…') {
        plain.append("...");
      } else if (c == '−' || Character.getType(c) == Character.DASH_PUNCTUATION) {
        plain.append('-');
      } else if (c >= '！' && c <= '～') {
        plain.append((char) (c - '！' + '!'));
      } else if (Character.isSpaceChar(c) || Character.isWhitespace(c) || c == 0x1a || c == 0x85) {
        plain.append(' ');
      } else if (Character.getType(c) != Character.FORMAT) {
        plain.append(c);
      }
    }
    return plain.toString();
  }
}
