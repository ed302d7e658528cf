package org.lifescope.format.common;

import java.util.List;
import java.util.function.Predicate;

/** The clean lines at the start of a text that has no header, from which its format is guessed. */
public record FirstLines(List<String> all) {
  public static boolean isComment(String line) {
    return line.startsWith("#") || line.startsWith("!");
  }

  /** Returns the index of the first line that passes a test and is no comment or blank, or -1. */
  public int indexOf(Predicate<String> test) {
    for (int i = 0; i < all.size(); i++) {
      String line = all.get(i);
      if (!line.isEmpty() && !isComment(line) && test.test(line)) {
        return i;
      }
    }
    return -1;
  }

  public boolean has(Predicate<String> test) {
    return indexOf(test) >= 0;
  }
}
