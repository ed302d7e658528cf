package org.lifescope.format;

import java.io.IOException;
import java.io.Reader;
import java.util.Objects;
import org.lifescope.format.common.FileRule;
import org.lifescope.format.common.HashLine;
import org.lifescope.format.common.Metadata;
import org.lifescope.format.common.PatternReader;
import org.lifescope.format.common.PatternStart;
import org.lifescope.format.common.PlacingLines;
import org.lifescope.format.common.StatedRule;
import org.lifescope.format.detection.Detector;
import org.lifescope.format.detection.Formats;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.Failures;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.format.rules.AttachedRules;
import org.lifescope.pattern.HeapFullException;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/** Reads a text in whichever format it has, and gives each fault its file and line. */
final class TextReader {
  private TextReader() {}

  static PatternFile read(Reader text, String source, ReadOptions options) throws FormatException {
    LineReader lines = new LineReader(text);
    try {
      return read(lines, source, options);
    } catch (UnknownRuleException e) {
      throw e;
    } catch (ContentException e) {
      throw new FormatException(source, e.line(lines.number()), String.valueOf(e.getMessage()));
    } catch (HeapFullException | OutOfMemoryError e) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      throw new FormatException(
          source, lines.number(), "the pattern does not fit in " + megabytes + " MB of memory");
    } catch (LimitException e) {
      throw new FormatException(source, lines.number(), String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new FormatException(source, lines.number(), Failures.reasonForContent(e));
    }
  }

  private static PatternFile read(LineReader lines, String source, ReadOptions options)
      throws IOException {
    PatternStart start = Detector.detect(lines);
    lines.rewind();
    AttachedRules attached = new AttachedRules(source);
    Metadata metadata = new Metadata(lines, options, attached, Formats::opensPattern);
    PatternReader reader = start.reader().apply(lines, metadata);
    readUpTo(start, lines, reader, metadata);
    attached.endRule();
    String firstLine = lines.text();
    Pattern pattern = reader.read();
    if (pattern.isEmpty() && Formats.hasLostLineEnds(firstLine)) {
      throw new ContentException("the pattern's lines have run together into one");
    }
    RuleSearch rules = options.rules().startingAt(attached);
    Universe universe;
    try {
      universe = new StatedRule(metadata, rules, options).universeOf(pattern, reader);
    } catch (StatedRule.NeedsStandIn e) {
      FileRule.UnknownName unknown = Objects.requireNonNull(metadata.rule().unknown());
      throw new UnknownRuleException(
          source + ":" + metadata.ruleLine(),
          String.valueOf(e.getMessage()),
          unknown.name(),
          unknown.nearestNames(),
          metadata.rule().rule().grid(),
          rules.places());
    }
    if (attached.wasUsed()) {
      universe
          .rule()
          .file()
          .flatMap(options.rules().finder()::fileThatDiffersFrom)
          .ifPresent(
              other ->
                  metadata.note(
                      "the pattern has its own copy of its rule, which differs from " + other));
    } else if (!attached.names().isEmpty()) {
      metadata.note(
          "the text defines the rule "
              + String.join(", ", attached.names())
              + ", but the pattern runs under "
              + (universe.rule().file().isEmpty() ? "the built-in " : "")
              + universe.rule());
    }
    Description description = metadata.finish();
    return new PatternFile(
        universe,
        description,
        start.format(),
        metadata.notices(),
        metadata.isLossy(),
        reader.scriptOrigins());
  }

  /** Reads the comments and prose that come before the pattern, and stops at its first symbol. */
  private static void readUpTo(
      PatternStart start, LineReader lines, PatternReader reader, Metadata metadata)
      throws IOException {
    String placingLine = null;
    for (int i = 0; lines.next() && i < start.line(); i++) {
      if (!placesCells(lines) && metadata.takeAttachedRule()) {
        continue;
      }
      if (lines.startsWith('#')) {
        HashLine line = HashLine.read(lines);
        placingLine = PlacingLines.givesCorner(line) ? line.text() : placingLine;
        reader.readHashLine(line);
      } else if (lines.startsWith('!')) {
        metadata.addExclamationComment();
      } else if (placingLine != null && Formats.looksLikeCells(lines.text())) {
        throw new ContentException(
            "the cells that "
                + Strings.quote(placingLine)
                + " places cannot be joined to those below");
      } else {
        metadata.addProseAbove();
      }
    }
    if (start.column() > 0 && lines.startsWith('#')) {
      reader.readHashLine(HashLine.read(lines));
    }
    lines.skip(start.column());
  }

  /** Such a line is the pattern's, even where a rule above it has not been closed. */
  private static boolean placesCells(LineReader lines) {
    if (!lines.startsWith('#')) {
      return false;
    }
    HashLine line = HashLine.read(lines);
    return line.is("CXRLE") || PlacingLines.givesCorner(line);
  }
}
