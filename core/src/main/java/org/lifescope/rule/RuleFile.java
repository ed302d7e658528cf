package org.lifescope.rule;

import org.jspecify.annotations.Nullable;
import org.lifescope.rule.automata.Automaton;
import org.lifescope.rule.automata.Legend;
import org.lifescope.rule.table.RuleLineException;
import org.lifescope.rule.table.Sections;
import org.lifescope.text.Printable;

/**
 * A rule that a text defines, in Golly's .rule format. It is immutable, and equal to another when
 * their names and texts are, so that an edited file is another rule.
 */
public final class RuleFile {
  /** The longest text that a rule may have. */
  public static final int MAX_CHARS = 16 << 20;

  private static final int LONGEST_NAME = 200;

  final Automaton automaton;
  final Legend legend;
  private final String name;
  private final String text;

  private RuleFile(String name, Sections sections) {
    this.name = name;
    automaton = sections.automaton();
    legend = sections.legend(automaton);
    text = sections.text(name);
  }

  private RuleFile(RuleFile original, Sections restyled) {
    name = original.name;
    automaton = original.automaton;
    legend = restyled.legend(automaton);
    text = restyled.text(name);
  }

  /**
   * Reads a text that starts with {@code @RULE} and its name, such as the clipboard's.
   *
   * @param sourceName stands for the text in messages
   * @throws IllegalArgumentException with one line, "source:line: cause"
   */
  public static RuleFile parse(String text, String sourceName) {
    return parse(new Sections(text, 1).statedName(), text, sourceName, 1);
  }

  /**
   * Reads a text under a name of the caller's, and otherwise as {@link #parse(String, String)}
   * does. A slash or backslash in the name becomes an underscore.
   *
   * @param firstLine the number that the text's first line has in its source
   */
  public static RuleFile parse(String name, String text, String sourceName, long firstLine) {
    if (text.length() > MAX_CHARS) {
      throw refusal(sourceName, "the rule is beyond the limit of " + (MAX_CHARS >> 20) + " MB");
    }
    String stem = fileStem(name);
    if (!stem.matches("[^\\p{C}:*?\"<>|#$!.][^\\p{C}:*?\"<>|#$!]*")
        || stem.length() > LONGEST_NAME) {
      throw refusal(
          sourceName + ":" + firstLine,
          stem.isEmpty()
              ? "a rule starts with @RULE and its name"
              : "the rule's name must suit a file, and cannot hold # $ or !");
    }
    try {
      return new RuleFile(stem, new Sections(text, firstLine));
    } catch (RuleLineException e) {
      throw refusal(sourceName + ":" + e.line(), String.valueOf(e.getMessage()));
    }
  }

  /** Returns the name, without .rule, of the file for a rule. It never holds a path. */
  public static String fileStem(String name) {
    return name.strip().replace('/', '_').replace('\\', '_');
  }

  /** Tells whether a text has a table or a tree, and is not just colours and names. */
  public static boolean hasTransitions(String text) {
    return new Sections(text, 1).hasTransitions();
  }

  /** Returns this rule with the colours, names and icons that it lacks and another text has. */
  public RuleFile withAppearanceFrom(String otherText) {
    Sections sections = new Sections(text, 1);
    sections.borrowAppearance(new Sections(otherText, 1));
    return new RuleFile(this, sections);
  }

  public String name() {
    return name;
  }

  /** Returns the whole text, which starts with {@code @RULE} and the name, and reads back equal. */
  public String text() {
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RuleFile file && text.equals(file.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return name + ".rule";
  }

  private static IllegalArgumentException refusal(String place, String cause) {
    return new IllegalArgumentException(Printable.blanked(place + ": " + cause));
  }
}
