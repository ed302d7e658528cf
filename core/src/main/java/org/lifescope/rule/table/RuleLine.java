package org.lifescope.rule.table;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** A line of a rule file, with its number for messages. */
record RuleLine(long number, String text) {
  private static final int LONGEST_QUOTE = 40;
  private static final int MOST_DIGITS = 9;

  /** Returns the line without its comment and outer blanks. */
  String content() {
    int comment = text.indexOf('#');
    return (comment < 0 ? text : text.substring(0, comment)).strip();
  }

  /** Returns the words of some text, which lie between blanks and the given separators. */
  static List<String> words(String text, String separators) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer tokens = new StringTokenizer(text, separators + " \t");
        tokens.hasMoreTokens(); ) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  /** Returns the number that a word spells, or -1. */
  static int numberOf(String word) {
    boolean isNumber = !word.isEmpty() && word.length() <= MOST_DIGITS;
    for (int i = 0; isNumber && i < word.length(); i++) {
      isNumber = word.charAt(i) >= '0' && word.charAt(i) <= '9';
    }
    return isNumber ? Integer.parseInt(word) : -1;
  }

  /** Reads how many states a rule has. */
  int statesOf(String word) {
    int states = numberOf(word);
    if (states < 2 || states > 256) {
      throw fault("a rule has from 2 to 256 states, not " + quote(word));
    }
    return states;
  }

  static String quote(String text) {
    return '"'
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + '"';
  }

  RuleLineException fault(String cause) {
    return new RuleLineException(number, cause);
  }
}
