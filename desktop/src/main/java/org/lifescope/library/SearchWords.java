package org.lifescope.library;

import java.util.List;
import java.util.Locale;

/** What someone typed to search for. Letter case counts for nothing. */
public final class SearchWords {
  private final String whole;
  private final List<String> words;

  public SearchWords(String typed) {
    whole = lowerCase(typed).strip();
    words = List.of(lowerCase(typed).split("\\s+", -1));
  }

  /** Tells whether a text holds every word, in any order. */
  public boolean matches(String text) {
    return words.stream().allMatch(lowerCase(text)::contains);
  }

  /** Tells whether a text begins with all that was typed. */
  public boolean begins(String text) {
    return lowerCase(text).startsWith(whole);
  }

  private static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
