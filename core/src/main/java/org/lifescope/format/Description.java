package org.lifescope.format;

import java.util.List;

/**
 * The words that go with a pattern.
 *
 * @param name empty if there is none
 * @param author empty if there is none
 * @param comments one for each line
 */
public record Description(String name, String author, List<String> comments) {
  /** No name, author or comment. */
  public static final Description NONE = new Description("", "", List.of());

  /** Copies the comments. */
  public Description {
    comments = List.copyOf(comments);
  }
}
