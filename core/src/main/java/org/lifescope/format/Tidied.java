package org.lifescope.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line with what word processors, terminals and forums did to it undone.
 *
 * @param closesBlock whether a tag or fence in the line ends the block that it is in
 */
record Tidied(String text, boolean closesBlock) {
  /** A UTF-8 byte order mark that some program took for Latin-1. */
  private static final String MISREAD_BOM = "ï»¿";

  /** Apart, so that it is compiled only for a file that has markup. */
  private static final class Markup {
    static final Pattern SYNTAX =
        Pattern.compile(
            "(?i)\\[/?(?:code|quote|pre|rle|tt|spoiler|viewer)(?:[= ][^\\]]{0,200})?\\]"
                + "|</?(?:code|pre|tt|nowiki)(?: [^>]{0,200})?>|(?:`{3,}+|~{3,}+)(?:[a-z]{2,12}$)?|`++");
  }

  static Tidied of(String line) {
    String text = withPlainSymbols(withoutHtmlSpelling(withoutColourCodes(line)));
    int first = Text.skip(text, 0, ">| \t");
    boolean comment = text.startsWith("#", first) || text.startsWith("!", first);
    return comment || text.startsWith("[M2]", first) || !Text.containsAny(text, "[<`~")
        ? new Tidied(text, false)
        : withoutMarkup(text.substring(first));
  }

  /** Keeps the part of the line that is inside the tags. */
  private static Tidied withoutMarkup(String text) {
    Matcher markup = Markup.SYNTAX.matcher(text);
    int start = 0;
    while (markup.find()) {
      String before = text.substring(start, markup.start());
      boolean closingTag = markup.group().startsWith("/", 1);
      if (closingTag || (start > 0 && !before.isBlank()) || startsWithCells(before)) {
        return new Tidied(before, true);
      }
      start = markup.end();
    }
    return new Tidied(text.substring(start), start == text.length());
  }

  private static boolean startsWithCells(String text) {
    String firstWord = text.substring(0, Text.find(text, 0, " "));
    return text.contains("$")
        || (!firstWord.isEmpty() && Text.consistsOf(firstWord, "0123456789bo!.*O"));
  }

  private static String withoutColourCodes(String line) {
    return line.indexOf(0x1b) < 0 ? line : line.replaceAll("\\e\\[[0-9;]{0,30}m", "");
  }

  private static String withoutHtmlSpelling(String line) {
    String spelt = line.replace("&nbsp;", " ").replace("&gt;", ">");
    return spelt.endsWith(">") ? spelt.replaceFirst("(?i)<br ?/?>$", "") : spelt;
  }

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
