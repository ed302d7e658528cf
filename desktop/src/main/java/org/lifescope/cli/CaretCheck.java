package org.lifescope.cli;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a command from which Windows' cmd removed a caret, as when it turns {@code -g 2^100} into
 * {@code -g 2100}. The .cmd launchers pass on what they can still see of the command as it was
 * typed, and this class compares that with the arguments that arrived.
 */
final class CaretCheck {
  /** The environment variable in which the launchers put the typed words. */
  static final String VARIABLE = "LIFESCOPE_TYPED";

  /** The characters that end a word in cmd, and the quote. */
  private static final String SEPARATORS = "[\\s,;=\"]+";

  /** What is left of a power of 2 or 10 that is large enough to be written as one. */
  private static final String FLATTENED_POWER =
      "((?:\\d+\\*)?(?:2(?=[1-9]\\d\\d?$)|10(?=[6-9]$|[1-9]\\d$)))(\\d+)";

  private CaretCheck() {}

  /**
   * Throws {@link UsageException} if a typed word with a caret arrived only without it.
   *
   * @param typed null unless a .cmd launcher started the program
   */
  static void check(@Nullable String typed, List<String> arguments) {
    if (typed == null) {
      return;
    }
    List<String> arrived = words(String.join(" ", arguments));
    for (String word : words(typed)) {
      String meant = word.replaceAll("\\^+", "^");
      String stripped = word.replace("^", "");
      // Before anything but a letter or digit, a caret was meant as an escape.
      if (meant.matches(".*\\^\\w.*") && arrived.contains(stripped) && !arrived.contains(meant)) {
        String remedy =
            meant.matches(".*\\d\\^\\d+") ? meant.replace("^", "**") : '"' + meant + '"';
        throw new UsageException(
            "cmd removes the ^ from " + meant + ", which leaves " + stripped + ": write " + remedy);
      }
    }
  }

  /**
   * Returns a warning if a count may be a power that lost its caret. When it is typed at cmd's own
   * prompt, the caret is gone before a launcher starts, and nothing is left to compare.
   *
   * @param typed null unless a .cmd launcher started the program
   */
  static Optional<String> warning(@Nullable String typed, String count) {
    if (typed == null || !count.matches(FLATTENED_POWER)) {
      return Optional.empty();
    }
    return Optional.of(
        count.replaceFirst(
            FLATTENED_POWER,
            "running $0 generations; if you typed $1^$2, cmd removed the ^: write $1**$2"));
  }

  private static List<String> words(String text) {
    return List.of(text.split(SEPARATORS, -1));
  }
}
