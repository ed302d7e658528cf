package org.lifescope.script.comments;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Properties;
import org.lifescope.platform.Assets;

/** Reads a colour that is written as #rrggbb or by its name in CSS. */
final class WebColours {
  private static final Properties NAMED = new Properties();

  static {
    try {
      NAMED.load(new StringReader(Assets.text("themes/web-colours.properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private WebColours() {}

  static int parse(String text) throws WrongCommandException {
    String word = text.toLowerCase(Locale.ROOT);
    String digits =
        word.startsWith("#")
            ? word.substring(1)
            : NAMED.getProperty(word.replace("grey", "gray"), "");
    WrongCommandException.require(digits.matches("[0-9a-f]{6}"));
    return Integer.parseInt(digits, 16);
  }
}
