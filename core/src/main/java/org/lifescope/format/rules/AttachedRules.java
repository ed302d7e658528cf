package org.lifescope.format.rules;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.format.io.TextWriter;
import org.lifescope.rule.Rule;
import org.lifescope.rule.RuleFile;

/**
 * The rules that a pattern file carries, each from its @RULE line on. They stand before or after
 * the pattern, as in a forum post. Where Golly could not read them there, each of their lines is
 * behind a {@code #@}, which it takes for a comment.
 */
public final class AttachedRules implements RulePlace {
  private static final String MARK = "#@ ";
  private static final String HEADING = "@RULE";

  private record Attachment(String name, long firstLine, StringBuilder text) {}

  private final String source;
  private final List<Attachment> attachments = new ArrayList<>();
  private final Set<String> used = new HashSet<>();
  private long chars;

  // The rule whose lines are being read, if any.
  private @Nullable StringBuilder open;
  private boolean isMarked;
  private boolean isQuoted;
  private boolean hasTransitions;

  public AttachedRules(String source) {
    this.source = source;
  }

  /** Writes a rule's file, if it has one, to follow a pattern. */
  public static void writePlain(Rule rule, TextWriter out) {
    rule.file().ifPresent(file -> ("\n" + file.text()).lines().forEach(out::line));
  }

  /**
   * Tells whether no line of a rule's file, written plainly, would be taken for markup or cells.
   */
  public static boolean readsBackPlain(RuleFile file, Predicate<String> opensPattern)
      throws IOException {
    AttachedRules rules = new AttachedRules("");
    LineReader lines = new LineReader(new StringReader(file.text()));
    while (lines.next()) {
      rules.takePlain(lines, opensPattern);
    }
    return rules.names().equals(List.of(file.name()))
        && rules.attachments.get(0).text().toString().equals(file.text());
  }

  /** Writes a rule's file, if it has one, as lines that may stand among the comments. */
  public static void writeMarked(Rule rule, TextWriter out) {
    rule.file()
        .ifPresent(
            file -> file.text().lines().forEach(line -> out.line((MARK + line).stripTrailing())));
  }

  /** Takes the current line if it is marked as part of a rule, and tells whether it did. */
  public boolean takeMarked(LineReader lines) {
    if (!lines.startsWith('#') || !(lines.text() + " ").startsWith(MARK)) {
      return false;
    }
    String line = (lines.commentAfter('@') + " ").substring(1);
    if (isHeading(line)) {
      begin(line, lines.number());
      isMarked = true;
    }
    return isMarked && append(line);
  }

  /** Takes the current line, which is outside the pattern, if it is part of a rule. */
  public boolean takePlain(LineReader lines, Predicate<String> opensPattern) {
    String clean = lines.text();
    if (isHeading(clean)) {
      begin(clean, lines.number());
      isMarked = false;
      isQuoted = !clean.equals(lines.verbatim().strip());
    } else if (open == null || isMarked) {
      return false;
    } else if (hasTransitions
        && (clean.startsWith("x") || clean.startsWith("#CXRLE"))
        && opensPattern.test(clean)) {
      open = null;
      return false;
    }
    // A description may hold what looks like markup, so only a table or what follows can end.
    hasTransitions |= startsTransitions(clean);
    boolean ends =
        hasTransitions
            && lines.closesBlock()
            && (clean.isEmpty()
                || lines.verbatim().contains("[/")
                || lines.verbatim().contains("</"));
    append(isQuoted || ends || lines.verbatim().contains("&nbsp;") ? clean : lines.verbatim());
    open = ends ? null : open;
    return true;
  }

  /** Ends the rule whose lines are being read, since the pattern starts. */
  public void endRule() {
    open = null;
  }

  /** Returns the lines of the rules that nothing has asked for, which must not be lost. */
  public List<String> unusedLines() {
    List<String> lines = new ArrayList<>();
    for (Attachment rule : attachments) {
      if (!used.remove(rule.name())) {
        rule.text().toString().lines().filter(line -> !line.isBlank()).forEach(lines::add);
      }
    }
    return lines;
  }

  public boolean wasUsed() {
    return !used.isEmpty();
  }

  @Override
  public String description() {
    return "after the pattern"
        + (attachments.isEmpty() ? "" : " (which has only " + String.join(", ", names()) + ")");
  }

  @Override
  public List<String> names() {
    return attachments.stream().map(Attachment::name).toList();
  }

  @Override
  public RuleText read(String name) {
    Attachment rule = attachments.get(names().indexOf(name));
    used.add(name);
    return new RuleText(name, rule.text().toString(), source, rule.firstLine());
  }

  public static boolean startsTransitions(String line) {
    return Strings.startsWith(line, "@TABLE") || Strings.startsWith(line, "@TREE");
  }

  private static boolean isHeading(String line) {
    return line.startsWith(HEADING + " ") || line.startsWith(HEADING + "\t");
  }

  private void begin(String heading, long line) {
    open = new StringBuilder();
    hasTransitions = false;
    String name = heading.substring(HEADING.length(), Strings.find(heading, 0, "#"));
    attachments.add(new Attachment(RuleFile.fileStem(name), line, open));
  }

  private boolean append(String line) {
    if (open == null) {
      return false;
    }
    open.append(line).append('\n');
    chars += line.length() + 1;
    if (chars > 2L * RuleFile.MAX_CHARS) {
      throw FileLimits.tooLargeToRead(2 * (RuleFile.MAX_CHARS >> 20) + " MB of rules");
    }
    return true;
  }
}
