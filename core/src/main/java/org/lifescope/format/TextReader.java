package org.lifescope.format;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipException;
import org.lifescope.format.Detector.Start;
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
    } catch (LimitException e) {
      throw new FormatException(source, lines.number(), String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new FormatException(source, lines.number(), cause(e));
    } catch (OutOfMemoryError e) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      throw new FormatException(
          source, lines.number(), "the pattern does not fit in " + megabytes + " MB of memory");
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
    for (int i = 0; lines.next() && i < start.line(); i++) {
      if (lines.startsWith('#')) {
        reader.readHashLine(HashLine.read(lines));
      } else if (lines.startsWith('!')) {
        draft.addLabelled(HashLine.after('!', lines).strip());
      } else {
        draft.addPreamble();
      }
    }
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
}
