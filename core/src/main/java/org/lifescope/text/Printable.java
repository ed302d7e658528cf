package org.lifescope.text;

/** Turns text from a file or a user into one line that cannot steer a terminal. */
public final class Printable {
  private Printable() {}

  /** Puts a blank for each character that could steer a terminal or break a line. Tabs stay. */
  public static String blanked(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      if (isUnsafe(characters[i]) && characters[i] != '\t') {
        characters[i] = ' ';
      }
    }
    return new String(characters);
  }

  /** Puts a question mark for each invisible character, so that a message shows where it was. */
  public static String marked(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      if (isUnsafe(characters[i]) || Character.getType(characters[i]) == Character.FORMAT) {
        characters[i] = Character.isWhitespace(characters[i]) ? ' ' : '?';
      }
    }
    return new String(characters);
  }

  private static boolean isUnsafe(char c) {
    boolean breaksOrReordersLine = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return Character.isISOControl(c) || breaksOrReordersLine;
  }
}
