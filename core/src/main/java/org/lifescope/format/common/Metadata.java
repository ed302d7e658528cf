package org.lifescope.format.common;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.Description;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.LimitException;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.text.Printable;

/**
 * All that a file holds beside its cells: the rule, the generation and the description, with the
 * notices for the user. A reader fills it line by line, and {@link #finish} ends it.
 *
 * <p><em>Prose</em> is any line outside the pattern, such as a title or the rest of a mail. It is
 * kept as comments, so that saving loses nothing. A line that would place cells is refused instead.
 */
public final class Metadata {
  /** In History and Super rules, a cell in this state kills its live neighbours. */
  private static final int BOUNDARY_STATE = 6;

  /** What a line of comment costs beside its text. */
  private static final int LINE_OVERHEAD_CHARS = 16;

  private final LineReader lines;
  private final @Nullable Rule standIn;
  private final Predicate<String> opensPattern;
  private final List<String> comments = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private String name = "";
  private String author = "";
  private long proseChars;
  private boolean lossy;
  private boolean hasAnotherPattern;
  private FileRule rule = FileRule.LIFE;
  private boolean hasRule;
  private long ruleLine;
  private @Nullable String remarkOnRule;
  private BigInteger generation = BigInteger.ZERO;
  private boolean hasBoundaryCells;

  /** Takes the test for a line that starts a further pattern, in any format. */
  public Metadata(LineReader lines, @Nullable Rule standIn, Predicate<String> opensPattern) {
    this.lines = lines;
    this.standIn = standIn;
    this.opensPattern = opensPattern;
  }

  public boolean opensPattern(String line) {
    return opensPattern.test(line);
  }

  public FileRule rule() {
    return rule;
  }

  /** Tells whether the file has stated a rule. */
  public boolean hasRule() {
    return hasRule;
  }

  /**
   * Takes the rule that the current line states. An unknown name is not refused until the cells
   * have been read, since they show whether a two-state rule could stand in for it.
   */
  public void setRule(FileRule stated) {
    rule = stated.isKnown() || standIn == null ? stated : stated.withStandIn(standIn);
    hasRule = true;
    ruleLine = lines.number();
  }

  public void setGrid(Grid grid) {
    rule = rule.withGrid(grid);
    hasRule = true;
  }

  public void setGeneration(String text) {
    BigInteger number = Strings.integer(text.replace(",", ""));
    if (number == null) {
      throw new ContentException(
          "the generation " + Strings.quote(text) + " is not a whole number");
    }
    generation = number;
  }

  /** Tells whether a cell in this state is alive, and refuses a state that the rule lacks. */
  public boolean isAlive(int state) {
    if (state >= rule.states() && rule.isKnown()) {
      throw new ContentException("the rule " + rule.name() + " has no state " + state);
    } else if (state >= rule.states()) {
      String reason =
          ": it is not a known name, and rule tables are not supported; no two-state rule can stand"
              + " in for it, since a cell is in state ";
      throw new ContentException(
          "cannot run the rule " + Strings.quoteRule(rule.name()) + reason + state, ruleLine);
    }
    hasBoundaryCells |= state == BOUNDARY_STATE;
    return state % 2 == 1;
  }

  public boolean hasName() {
    return !name.isEmpty();
  }

  public void addName(String text) {
    if (name.isEmpty()) {
      name = keep(text).strip();
    } else {
      addComment(text);
    }
  }

  void addAuthor(String text) {
    if (author.isEmpty()) {
      author = keep(text).strip();
    } else {
      addComment(text);
    }
  }

  public void addComment(String text) {
    comments.add(keep(text).stripTrailing());
  }

  /** Takes a comment that may be labelled "Name:" or "Author:". */
  public void addLabelledComment(String text) {
    if (Strings.startsWith(text, "Name:")) {
      addName(text.substring("Name:".length()));
    } else if (Strings.startsWith(text, "Author:")) {
      addAuthor(text.substring("Author:".length()));
    } else {
      addComment(text);
    }
  }

  /**
   * Takes a line that has no other meaning in its format: #N name, #O author, or a comment. Refuses
   * one that places cells.
   */
  public void addHashComment(HashLine line) {
    PlacingLines.refuse(line);
    if (line.is("N")) {
      addName(line.comment());
    } else if (line.is("O")) {
      addAuthor(line.comment());
    } else {
      addComment(line.comment());
    }
  }

  /** Takes a rule from #r, #R, #Rule or Xlife's #U, and any other line as a comment. */
  public void addRuleOrComment(HashLine line) {
    boolean labelsRule = line.is("R") || line.is("Rule") || line.is("Rule:");
    if (PlacingLines.givesCorner(line)) {
      addHashComment(line);
    } else if (line.tag().equals("r")
        || (line.is("R") && line.value().isEmpty())
        || (line.is("U") && FileRule.isMeantAsRule(line.value()))) {
      setRule(FileRule.parse(line.value()));
    } else if (!labelsRule || !readLabelledRule(line.value())) {
      addHashComment(line);
    }
  }

  /** Takes what follows a label such as "Rule:", and tells whether it was a rule or a remark. */
  public boolean readLabelledRule(String value) {
    if (FileRule.isMeantAsRule(value)) {
      setRule(FileRule.parse(value));
      return true;
    }
    remarkOnRule = value.isEmpty() ? remarkOnRule : Strings.quote(value);
    return false;
  }

  /** Takes the current line, which starts with ! but is not above plaintext, as a comment. */
  public void addExclamationComment() {
    PlacingLines.refuseLabel(lines.text());
    addLabelledComment(lines.commentAfter('!').strip());
  }

  /**
   * Keeps the current line, which is outside the pattern, as a comment. Refuses one that places
   * cells, unless it belongs to a further pattern.
   */
  public void addProse() {
    if (lines.startsWith('#')) {
      HashLine line = HashLine.read(lines);
      if (!hasAnotherPattern) {
        PlacingLines.refuse(line);
      }
      addComment(line.comment());
    } else if (!lines.isBlank()) {
      if (!hasAnotherPattern) {
        PlacingLines.refuseLabel(lines.text());
      }
      addComment(lines.text());
    }
  }

  /** Keeps the current line, which is below the pattern and may start a further one. */
  public void addProseBelow() {
    hasAnotherPattern |= opensPattern(lines.text());
    addProse();
  }

  /** Takes the current line, which is above the pattern, as its rule or else as a comment. */
  public void addProseAbove() {
    String stated = KeyValues.loneRule(lines.text());
    if (stated != null) {
      setRule(FileRule.parse(stated));
    } else {
      addProse();
    }
  }

  /** Keeps text that follows the pattern as a comment. */
  public void addTrailingText(String text) {
    hasAnotherPattern |= opensPattern(text);
    addComment(text);
  }

  /** Keeps the lines after the current one as comments. */
  public void addRemainingProse() throws IOException {
    while (lines.next()) {
      addProseBelow();
    }
  }

  public void noteAnotherPattern() {
    hasAnotherPattern = true;
  }

  public void note(String notice) {
    notices.add(Printable.blanked(notice));
  }

  void noteOnce(String notice) {
    if (!notices.contains(notice)) {
      note(notice);
    }
  }

  /** Notes that the file holds more than was loaded. */
  public void noteLoss(String notice) {
    lossy = true;
    note(notice);
  }

  /** Adds the notices that depend on the whole file, and returns the description. */
  public Description finish() {
    FileRule.UnknownName unknown = rule.unknown();
    if (unknown != null) {
      Rule taken = rule.rule().withGrid(Grid.UNBOUNDED);
      note(taken + " stands in for the unknown rule " + Strings.quoteRule(unknown.name()));
    }
    rule.notices().forEach(this::note);
    if (hasAnotherPattern) {
      noteLoss("there is more than one pattern here, and only the first was loaded");
    }
    Description description = new Description(name, author, comments);
    String mentioned = hasRule ? null : FileRule.mentionedIn(description);
    if (mentioned == null && !hasRule) {
      mentioned = remarkOnRule;
    }
    if (mentioned != null) {
      note("no rule is stated, so Life is used, although the text mentions " + mentioned);
    }
    if (rule.states() > 2) {
      String loaded = rule.name() + " was loaded as " + rule.rule();
      noteLoss(loaded + ": its live cells are kept, and any markings dropped");
    }
    if (hasBoundaryCells) {
      noteLoss(
          "warning: cells in state 6, which kill their neighbours, were dropped,"
              + " so the pattern may evolve differently from the original");
    }
    return description;
  }

  /** Returns the number of the line that states the rule. */
  public long ruleLine() {
    return ruleLine;
  }

  public BigInteger generation() {
    return generation;
  }

  public List<String> notices() {
    return notices;
  }

  public boolean isLossy() {
    return lossy;
  }

  /** Counts a text against the limit on comments, and makes it safe to show. */
  private String keep(String text) {
    proseChars += text.length() + LINE_OVERHEAD_CHARS;
    if (proseChars > FileLimits.PROSE_CHARS) {
      throw new LimitException(
          "the comments are beyond the limit of " + (FileLimits.PROSE_CHARS >> 20) + " MB");
    }
    return Printable.blanked(text);
  }
}
