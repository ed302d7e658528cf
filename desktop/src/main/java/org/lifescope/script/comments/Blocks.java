package org.lifescope.script.comments;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** The comments as one text, split into the tokens of its script and the prose around them. */
final class Blocks {
  static final String START = "[[";

  /** Starts a block that LifeViewer takes for prose, which holds what only Lifescope can do. */
  static final String OWN_START = "[[lifescope";

  private static final java.util.regex.Pattern WORD = java.util.regex.Pattern.compile("[^\\s{}]+");

  /** Stands where a block was cut out. No comment holds a control character. */
  private static final String CUT = "\0";

  final String text;

  /** Those of every block, each of which ends with its {@link Token#END}. */
  final List<Token> tokens = new ArrayList<>();

  private final StringBuilder prose = new StringBuilder();
  private final Matcher words;
  private boolean hasClosingQuotes = true;

  Blocks(List<String> comments) {
    text = String.join("\n", comments);
    words = WORD.matcher(text);
    int at = 0;
    while (words.find()) {
      if (isStart(words.group())) {
        prose.append(text, at, words.start()).append(CUT);
        at = readBlock();
      }
    }
    prose.append(text, at, text.length());
  }

  /** Returns the comments without the script, and without the lines that held nothing else. */
  List<String> prose() {
    return Stream.of(prose.toString().split("\n", -1))
        .filter(line -> !line.contains(CUT) || !line.replace(CUT, "").isBlank())
        .map(line -> line.replace(CUT, "").stripTrailing())
        .toList();
  }

  /** Returns where the block ends. One that is never closed runs to the end of the comments. */
  private int readBlock() {
    while (words.find()) {
      Token token =
          words.group().startsWith("\"")
              ? readString()
              : new Token(words.group(), words.start(), words.end());
      if (!isStart(token.text())) {
        tokens.add(token);
      }
      if (token.endsBlock()) {
        return token.end();
      }
    }
    tokens.add(new Token(Token.END, text.length(), text.length()));
    return text.length();
  }

  /**
   * A string runs to the first word that ends in a quote. If there is none, it is its first word.
   */
  private Token readString() {
    Token first = new Token(words.group(), words.start(), words.end());
    StringJoiner string = new StringJoiner(" ");
    do {
      string.add(words.group());
      if (words.group().endsWith("\"")) {
        return new Token(string.toString(), first.start(), words.end());
      }
    } while (hasClosingQuotes && words.find());
    hasClosingQuotes = false;
    words.region(first.end(), text.length());
    return new Token(first.text() + "\"", first.start(), first.end());
  }

  private static boolean isStart(String word) {
    return word.equals(START) || word.equals(OWN_START);
  }
}
