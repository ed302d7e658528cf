package org.lifescope.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifescope.text.Printable;

/**
 * The text of a label or a caption.
 *
 * @param written as it stands between a script's quotes, where \n breaks the line, ## is a #, and
 *     #N and the like are filled in when it is shown
 */
public record ScriptText(String written) {
  public static final ScriptText NONE = new ScriptText("");
  public static final int MAX_CHARS = 1_000;

  private static final List<Character> VALUE_LETTERS = List.of('N', 'O', 'R', 'G', 'P');

  /**
   * Takes lines that are to be shown just as they are. Blanks around a line and empty lines at the
   * end are dropped.
   *
   * @throws IllegalArgumentException with the cause, if a script could not give the text back
   */
  public static ScriptText of(List<String> lines) {
    String text =
        lines.stream().map(String::strip).collect(Collectors.joining("\n")).stripTrailing();
    refuseIf(text.length() > MAX_CHARS, "more than " + MAX_CHARS + " characters.");
    refuseIf(text.contains("{") || text.contains("}"), "braces, which a script takes for blanks.");
    refuseIf(
        text.contains("\" "),
        "a straight quote before a blank, where a script would end it. Use single or curly quotes.");
    refuseIf(text.contains("\\n"), "\\n, which a script takes for a new line.");
    refuseIf(text.contains("  "), "two blanks in a row, which a script takes for one.");
    String joined = text.replace("\n", "");
    refuseIf(
        joined.contains("\t") || !Printable.blanked(joined).equals(joined),
        "tabs or control characters.");
    refuseIf(
        joined.chars().anyMatch(c -> c != ' ' && Character.isSpaceChar(c)),
        "a special kind of blank.");
    return new ScriptText(text.replace("#", "##").replace("\n", "\\n"));
  }

  /** Returns this text with the values, such as #G, that an earlier form of it had filled in. */
  public ScriptText withValuesOf(ScriptText earlier) {
    String live = written;
    for (char letter : VALUE_LETTERS) {
      if (!earlier.lines(wanted -> wanted == letter ? "" : null).equals(earlier.lines())) {
        live = live.replace("##" + letter, "#" + letter);
      }
    }
    return new ScriptText(live);
  }

  public boolean isEmpty() {
    return written.isEmpty();
  }

  /**
   * Returns the lines, with what {@code values} gives for the letter after each #, unless that is
   * null.
   */
  public List<String> lines(Function<Character, @Nullable String> values) {
    List<String> lines = new ArrayList<>();
    for (String line : written.split("\\\\n", -1)) {
      StringBuilder shown = new StringBuilder();
      for (int at = 0; at < line.length(); at++) {
        String value = null;
        if (line.charAt(at) == '#' && at + 1 < line.length()) {
          value = line.charAt(at + 1) == '#' ? "#" : values.apply(line.charAt(at + 1));
        }
        if (value == null) {
          shown.append(line.charAt(at));
        } else {
          shown.append(value);
          at++;
        }
      }
      lines.add(shown.toString());
    }
    return lines;
  }

  /** Returns the lines with nothing filled in. */
  public List<String> lines() {
    return lines(letter -> null);
  }

  public String inOneLine() {
    return String.join(" ", lines()).strip();
  }

  private static void refuseIf(boolean isFaulty, String fault) {
    if (isFaulty) {
      throw new IllegalArgumentException("The text cannot hold " + fault);
    }
  }
}
