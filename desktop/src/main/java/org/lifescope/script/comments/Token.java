package org.lifescope.script.comments;

import org.lifescope.script.ScriptText;

/**
 * A word, a whole string or the end of a block, and its place in the comments.
 *
 * @param text a string has its quotes, and one blank between its words
 */
record Token(String text, int start, int end) {
  static final String END = "]]";

  private static final java.util.regex.Pattern KEYWORD =
      java.util.regex.Pattern.compile("[A-Z][A-Z0-9]*");

  boolean isString() {
    return text.startsWith("\"");
  }

  /** Tells whether it is written as a command is, in capitals. */
  boolean isKeyword() {
    return KEYWORD.matcher(text).matches();
  }

  boolean endsBlock() {
    return text.equals(END);
  }

  ScriptText unquoted() {
    return new ScriptText(text.substring(1, Math.max(1, text.length() - 1)));
  }
}
