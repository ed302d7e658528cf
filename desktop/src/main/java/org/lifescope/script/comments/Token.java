package org.lifescope.script.comments;

import org.lifescope.script.ScriptText;

/**
 * A word, a whole string or the end of a block, and its place in the comments.
 *
 * @param text a string has its quotes, and one blank between its words
 */
record Token(String text, int start, int end) {
  static final String END = "]]";

  boolean isString() {
    return text.startsWith("\"");
  }

  boolean endsBlock() {
    return text.equals(END);
  }

  ScriptText unquoted() {
    return new ScriptText(text.substring(1, Math.max(1, text.length() - 1)));
  }
}
