package org.lifescope.format;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.text.Printable;

/** All that a reader gathers beside the cells. */
final class Draft {
  /** In History and Super rules it is never born, and kills its live neighbours. */
  private static final int BOUNDARY_STATE = 6;

  /** What a line of comment costs beside its text. */
  private static final int LINE_OVERHEAD_BYTES = 16;

  private final Lines lines;
  private final @Nullable Rule standIn;
  private final List<String> comments = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private String name = "";
  private String author = "";
  private long proseBytes;
  private boolean lossy;
  private boolean anotherPattern;
  private FileRule rule = FileRule.LIFE;
  private boolean hasRule;
  private long ruleLine;
  private @Nullable String remarkOnRule;
  private BigInteger generation = BigInteger.ZERO;
  private int statesSeen;

  Draft(Lines lines, ReadOptions options) {
    this.lines = lines;
    this.standIn = options.standInRule().orElse(null);
  }

  FileRule rule() {
    return rule;
  }

  /** Tells whether the file has stated a rule. */
  boolean hasRule() {
    return hasRule;
  }

  /**
   * Takes the rule that the current line states. An unknown name is not refused until the cells
   * have been read, since they show whether a two-state rule could stand in for it.
   */
  void setRule(FileRule stated) {
    rule = stated.isKnown() || standIn == null ? stated : stated.withStandIn(standIn);
    hasRule = true;
    ruleLine = lines.number();
  }

  void setGrid(Grid grid) {
    rule = rule.withGrid(grid);
    hasRule = true;
  }

  void setGeneration(String text) {
    BigInteger number = Text.integer(text.replace(",", ""));
    if (number == null) {
      throw new BadContent("the generation " + Text.quote(text) + " is not a whole number");
    }
    generation = number;
  }

  /** Tells whether a cell in this state is alive, and refuses a state that the rule lacks. */
  boolean isAlive(int state) {
    if (state >= rule.states()) {
      throw rule.isKnown()
          ? new BadContent("the rule " + rule.name() + " has no state " + state)
          : new BadContent(
              "cannot run the rule "
                  + Text.quoteRule(rule.name())
                  + ": it is not a known name, and rule tables are not supported; no two-state"
                  + " rule can stand in for it, since a cell is in state "
                  + state,
              ruleLine);
    }
    statesSeen |= 1 << state;
    return state % 2 == 1;
  }

  boolean hasName() {
    return !name.isEmpty();
  }

  void addName(String text) {
    if (name.isEmpty()) {
      name = kept(text).strip();
    } else {
      addComment(text);
    }
  }

  void addAuthor(String text) {
    if (author.isEmpty()) {
      author = kept(text).strip();
    } else {
      addComment(text);
    }
  }

  void addComment(String text) {
    comments.add(kept(text).stripTrailing());
  }

  /** Takes a comment that may be labelled "Name:" or "Author:". */
  void addLabelled(String text) {
    if (Text.startsWith(text, "Name:")) {
      addName(text.substring("Name:".length()));
    } else if (Text.startsWith(text, "Author:")) {
      addAuthor(text.substring("Author:".length()));
    } else {
      addComment(text);
    }
  }

  /**
   * Takes a line that has no other meaning in its format: #N name, #O author, or a comment. Refuses
   * one that places cells.
   */
  void addRemark(HashLine line) {
    PlacingLines.refuse(line);
    if (line.is("N")) {
      addName(line.comment());
    } else if (line.is("O")) {
      addAuthor(line.comment());
    } else {
      addComment(line.comment());
    }
  }

  /** Also takes a rule from #r, #R, #Rule or Xlife's #U. */
  void addRuleOrRemark(HashLine line) {
    boolean labelsRule = line.is("R") || line.is("Rule") || line.is("Rule:");
    if (PlacingLines.givesCorner(line)) {
      addRemark(line);
    } else if (line.tag().equals("r")
        || (line.is("R") && line.value().isEmpty())
        || (line.is("U") && FileRule.isMeantAsRule(line.value()))) {
      setRule(FileRule.parse(line.value()));
    } else if (!labelsRule || !readLabelledRule(line.value())) {
      addRemark(line);
    }
  }

  /** Takes what follows a label such as "Rule:", and tells whether it was a rule or a remark. */
  boolean readLabelledRule(String value) {
    if (FileRule.isMeantAsRule(value)) {
      setRule(FileRule.parse(value));
      return true;
    }
    remarkOnRule = value.isEmpty() ? remarkOnRule : Text.quote(value);
    return false;
  }

  /** Takes the current line, which starts with ! but is not above plaintext, as a comment. */
  void addExclaimed() throws IOException {
    PlacingLines.refuseLabel(lines.text());
    addLabelled(HashLine.after('!', lines).strip());
  }

  /**
   * Keeps the current line, which is outside the pattern, as a comment. Refuses one that places
   * cells, unless it belongs to a further pattern.
   */
  void addProse() throws IOException {
    if (lines.startsWith('#')) {
      HashLine line = HashLine.read(lines);
      if (!anotherPattern) {
        PlacingLines.refuse(line);
      }
      addComment(line.comment());
    } else if (!lines.isBlank()) {
      if (!anotherPattern) {
        PlacingLines.refuseLabel(lines.text());
      }
      addComment(lines.text());
    }
  }

  /** Does the same for a line below the pattern, which may start a further one. */
  void addLaterProse() throws IOException {
    anotherPattern |= Detector.opensPattern(lines.text());
    addProse();
  }

  /** Takes the current line, which is above the pattern, as its rule or else as a comment. */
  void addPreamble() throws IOException {
    String stated = RleHeader.loneRule(lines.text());
    if (stated != null) {
      setRule(FileRule.parse(stated));
    } else {
      addProse();
    }
  }

  /** Keeps text that follows the pattern as a comment. */
  void addAfterword(String text) {
    anotherPattern |= Detector.opensPattern(text);
    addComment(text);
  }

  /** Keeps the lines after the current one as comments. */
  void addRemainingProse() throws IOException {
    while (lines.next()) {
      addLaterProse();
    }
  }

  void noteAnotherPattern() {
    anotherPattern = true;
  }

  void note(String notice) {
    notices.add(Printable.blanked(notice));
  }

  void noteOnce(String notice) {
    if (!notices.contains(notice)) {
      note(notice);
    }
  }

  void noteLoss(String notice) {
    lossy = true;
    note(notice);
  }

  PatternFile finish(Pattern pattern, Format format, String source) throws UnknownRuleException {
    UnknownName unknown = rule.unknown();
    if (unknown != null && standIn == null) {
      throw new UnknownRuleException(source, ruleLine, unknown, rule.rule().grid());
    }
    if (unknown != null) {
      Rule taken = rule.rule().withGrid(Grid.UNBOUNDED);
      note(taken + " stands in for the unknown rule " + Text.quoteRule(unknown.name()));
    }
    rule.notices().forEach(this::note);
    if (anotherPattern) {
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
    if ((statesSeen & 1 << BOUNDARY_STATE) != 0) {
      noteLoss(
          "warning: cells in state 6, which kill their neighbours, were dropped,"
              + " so the pattern may evolve differently from the original");
    }
    return new PatternFile(
        new Universe(pattern, rule.rule(), generation), description, format, notices, lossy);
  }

  private String kept(String text) {
    proseBytes += text.length() + LINE_OVERHEAD_BYTES;
    if (proseBytes > FileLimits.PROSE_BYTES) {
      throw new LimitException(
          "the comments are beyond the limit of " + (FileLimits.PROSE_BYTES >> 20) + " MB");
    }
    return Printable.blanked(text);
  }
}
