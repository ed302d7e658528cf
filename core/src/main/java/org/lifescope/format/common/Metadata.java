package org.lifescope.format.common;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.Description;
import org.lifescope.format.ReadOptions;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.format.rules.AttachedRules;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Limits;
import org.lifescope.rule.Family;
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
  /** What a line of comment costs beside its text. */
  private static final int LINE_OVERHEAD_CHARS = 16;

  private final LineReader lines;
  private final ReadOptions options;
  private final AttachedRules attachedRules;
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

  /** For each state, the number of the first line that has it, or 0. */
  private final long[] firstLines = new long[Limits.MAX_STATES];

  private int highestState;

  /** Takes the test for a line that starts a further pattern, in any format. */
  public Metadata(
      LineReader lines,
      ReadOptions options,
      AttachedRules attachedRules,
      Predicate<String> opensPattern) {
    this.lines = lines;
    this.options = options;
    this.attachedRules = attachedRules;
    this.opensPattern = opensPattern;
  }

  public boolean opensPattern(String line) {
    return opensPattern.test(line);
  }

  public FileRule rule() {
    return rule;
  }

  /** Returns the grid to place the cells on: the file's, unless a stand-in will bring its own. */
  public Grid gridForCells() {
    Grid standIn = options.standInRule().map(Rule::grid).orElse(Grid.UNBOUNDED);
    return standIn.isBounded() && expectsStandIn() ? standIn : rule.rule().grid();
  }

  /** Tells whether the rule is, so far, outside the two-state, History and Super families. */
  boolean expectsMoreStates() {
    return rule.isKnown() ? rule.rule().family() != Family.TWO_STATE : !expectsStandIn();
  }

  private boolean expectsStandIn() {
    String name = rule.withGrid(Grid.UNBOUNDED).text();
    return !rule.isKnown()
        && options.standInRule().isPresent()
        && options.rules().names().stream().noneMatch(name::equalsIgnoreCase);
  }

  /** Tells whether the file has stated a rule. */
  public boolean hasRule() {
    return hasRule;
  }

  /** Takes the rule that the current line states. {@link StatedRule} settles it at the end. */
  public void setRule(FileRule stated) {
    rule = stated;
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

  /** Notes that the current line has a cell in a state, and returns that state. */
  public int noteState(int state) {
    if (state >= firstLines.length) {
      throw new ContentException("the rule " + rule.name() + " has no state " + state);
    }
    if (firstLines[state] == 0) {
      firstLines[state] = lines.number();
      highestState = Math.max(highestState, state);
    }
    return state;
  }

  long firstLineOf(int state) {
    return firstLines[state];
  }

  int highestState() {
    return highestState;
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
    if (attachedRules.takeMarked(lines)) {
      return;
    }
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
    if (!takeAttachedRule()) {
      hasAnotherPattern |= opensPattern(lines.text());
      addProse();
    }
  }

  /** Takes the current line, which is outside the pattern, if it belongs to a rule's text. */
  public boolean takeAttachedRule() {
    return attachedRules.takePlain(lines, opensPattern);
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
    attachedRules.unusedLines().forEach(this::addComment);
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
