package org.lifescope.format;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipException;
import org.lifescope.format.Detector.Start;
import org.lifescope.pattern.HeapFullException;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;

/** Reads a text in whichever format it has, and gives each fault its file and line. */
final class TextReader {
  private TextReader() {}

  static PatternFile read(InputStream text, String source, ReadOptions options)
      throws FormatException {
    Lines lines = new Lines(text);
    try {
      return read(lines, source, options);
    } catch (UnknownRuleException e) {
      throw e;
    } catch (BadContent e) {
      throw new FormatException(source, e.line(lines.number()), String.valueOf(e.getMessage()));
    } catch (HeapFullException | OutOfMemoryError e) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      throw new FormatException(
          source, lines.number(), "the pattern does not fit in " + megabytes + " MB of memory");
    } catch (LimitException e) {
      throw new FormatException(source, lines.number(), String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new FormatException(source, lines.number(), cause(e));
    }
  }

  /** Words a failure to get at the text. */
  static String cause(IOException e) {
    if (e instanceof EOFException) {
      return "the compressed data is cut short";
    }
    return e instanceof ZipException
        ? "the compressed data is damaged or cut short (" + e.getMessage() + ")"
        : Failures.reason(e);
  }

  private static PatternFile read(Lines lines, String source, ReadOptions options)
      throws IOException {
    Start start = Detector.detect(lines);
    lines.rewind();
    Draft draft = new Draft(lines, options);
    FormatReader reader =
        switch (start.format()) {
          case RLE -> new RleReader(lines, draft);
          case MACROCELL -> new MacrocellReader(lines, draft);
          case PLAINTEXT -> new PlaintextReader(lines, draft, start.dotless());
          case LIFE_105, LIFE_106 -> new LifeReader(lines, draft);
          case MCELL -> new McellReader(lines, draft);
          case APGCODE -> new ApgcodeReader(lines, draft);
        };
    readPreamble(lines, start.line(), reader, draft);
    if (start.column() > 0 && lines.startsWith('#')) {
      reader.readHashLine(HashLine.read(lines));
    }
    lines.skip(start.column());
    String firstLine = lines.text();
    Pattern pattern = reader.read();
    if (pattern.isEmpty() && Detector.hasLostLineEnds(firstLine)) {
      throw new BadContent("the pattern's lines have run together into one");
    }
    return draft.finish(pattern, start.format(), source);
  }

  /** Reads the lines above the pattern, and stops at its first. */
  private static void readPreamble(Lines lines, int count, FormatReader reader, Draft draft)
      throws IOException {
    String position = null;
    for (int i = 0; lines.next() && i < count; i++) {
      if (lines.startsWith('#')) {
        HashLine line = HashLine.read(lines);
        position = PlacingLines.givesCorner(line) ? line.text() : position;
        reader.readHashLine(line);
      } else if (lines.startsWith('!')) {
        draft.addExclaimed();
      } else if (position != null && Headerless.looksLikeCells(lines.text())) {
        throw new BadContent(
            "the cells that " + Text.quote(position) + " places cannot be joined to those below");
      } else {
        draft.addPreamble();
      }
    }
  }
}
