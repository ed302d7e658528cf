package org.lifescope.script.comments;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.lifescope.script.Fraction;
import org.lifescope.script.ScriptText;

/** The comments as one text, split into the tokens of its script and the prose around them. */
final class Blocks {
  static final String START = "[[";

  /** Starts a block that LifeViewer takes for prose, which holds what only Lifescope can do. */
  static final String OWN_START = "[[lifescope";

  private static final java.util.regex.Pattern WORD =
      java.util.regex.Pattern.compile("[^\\s\\p{Z}{}]+");

  private static final int LONGEST_STRING = 10 * ScriptText.MAX_CHARS;

  /** Stands where a block was cut out. No comment holds a control character. */
  private static final String CUT = "\0";

  final String text;

  /** Those of every block, each of which ends with its {@link Token#END}. */
  final List<Token> tokens = new ArrayList<>();

  /**
   * The first word of each block that has no keyword and no string. It is left in the prose, as a
   * link in a wiki would be.
   */
  final List<String> ignoredWords = new ArrayList<>();

  private final StringBuilder prose = new StringBuilder();
  private final Matcher words;

  /** Strings that start before this are known to have no closing quote near them. */
  private int searchedForQuote;

  Blocks(List<String> comments) {
    text = String.join("\n", comments);
    words = WORD.matcher(text);
    int at = 0;
    while (words.find()) {
      if (isStart(words.group())) {
        at = takeBlock(at, new Token(words.group(), words.start(), words.end()));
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

  /** Takes the prose from a place up to a block, and then the block. Returns where that ends. */
  private int takeBlock(int from, Token start) {
    List<Token> block = readBlock(start);
    Token end = block.get(block.size() - 1);
    if (block.stream().anyMatch(token -> token.isKeyword() || token.isString())) {
      tokens.addAll(block);
      prose.append(text, from, start.start()).append(CUT);
    } else {
      block.stream()
          .filter(token -> !token.endsBlock())
          .limit(1)
          .forEach(word -> ignoredWords.add(word.text()));
      // One that is open is closed, or it would run on into a script that is written below it.
      prose.append(text, from, end.end()).append(end.start() == end.end() ? " " + Token.END : "");
    }
    words.region(end.end(), text.length());
    return end.end();
  }

  /**
   * Returns the tokens after a start, with their end. A block that is never closed ends before the
   * first line that reads like prose.
   */
  private List<Token> readBlock(Token start) {
    List<Token> block = new ArrayList<>();
    while (words.find() && !isStart(words.group())) {
      Token token =
          words.group().startsWith("\"")
              ? readString()
              : new Token(words.group(), words.start(), words.end());
      block.add(token);
      if (token.endsBlock()) {
        return block;
      }
    }
    int end = start.end();
    List<Token> taken = new ArrayList<>();
    for (Token token : block) {
      boolean startsLine = text.substring(end, token.start()).contains("\n");
      if (startsLine
          && !token.isKeyword()
          && !token.isString()
          && Fraction.parse(token.text()) == null) {
        break;
      }
      taken.add(token);
      end = token.end();
    }
    taken.add(new Token(Token.END, end, end));
    return taken;
  }

  /**
   * A string runs to the first word that ends in a quote. If none is near, it is its first word.
   */
  private Token readString() {
    Token first = new Token(words.group(), words.start(), words.end());
    StringJoiner string = new StringJoiner(" ");
    do {
      string.add(words.group());
      if (words.group().endsWith("\"")) {
        return new Token(string.toString(), first.start(), words.end());
      }
    } while (first.start() >= searchedForQuote && string.length() < LONGEST_STRING && words.find());
    searchedForQuote =
        Math.max(searchedForQuote, first.start() + string.length() - 2 * ScriptText.MAX_CHARS);
    words.region(first.end(), text.length());
    return new Token(first.text() + "\"", first.start(), first.end());
  }

  private static boolean isStart(String word) {
    return word.equals(START) || word.equals(OWN_START);
  }
}
