package org.lifescope.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.lifescope.format.detection.Detector;
import org.lifescope.format.detection.Formats;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.format.io.TextDecoder;
import org.lifescope.format.io.Unpacker;
import org.lifescope.format.rules.ZipRules;
import org.lifescope.pattern.LimitException;

/** Finds the patterns in a zip, among its scripts, rules and notes. */
final class ZipReader {
  /** Folders, hidden files, and Golly's rules, scripts and help pages. */
  private static final Pattern NEVER_A_PATTERN =
      Pattern.compile(
          "(?s)(.*/)?(__macosx/.*|\\.[^/]*)|.*(/|\\.(rule|table|tree|colors|icons|lua|py|pl|html?))");

  private static final Pattern NOTES = Pattern.compile("(?s).*(readme[^/]*|\\.(txt|md|doc))");

  private final ZipFile zip;
  private final String source;
  private long charsSearched;

  private ZipReader(ZipFile zip, String source) {
    this.zip = zip;
    this.source = source;
  }

  /** Reads the named entry or, given none, the only pattern. */
  static PatternFile read(Path file, String source, ReadOptions options) throws IOException {
    try (ZipFile zip = open(file)) {
      ZipReader reader = new ZipReader(zip, source);
      String entry = options.entry().orElse(null);
      return reader.read(entry != null ? entry : reader.onlyPattern(), options);
    }
  }

  /** Reads from a copy, because a zip's table of contents is at its end. */
  static PatternFile read(Unpacker content, String source, ReadOptions options) throws IOException {
    Path copy = Files.createTempFile("lifescope", ".zip");
    try {
      try (OutputStream out = Files.newOutputStream(copy)) {
        content.copyTo(out);
      }
      return read(copy, source, options);
    } finally {
      Files.deleteIfExists(copy);
    }
  }

  private static ZipFile open(Path file) throws IOException {
    try {
      return new ZipFile(file.toFile());
    } catch (ZipException e) {
      return new ZipFile(file.toFile(), ISO_8859_1); // Old zips do not name entries in UTF-8.
    }
  }

  private String onlyPattern() throws IOException {
    List<String> patterns = patterns(false);
    if (patterns.isEmpty()) {
      patterns = patterns(true);
    }
    if (patterns.isEmpty()) {
      throw new FormatException(source, "the zip holds no pattern");
    }
    if (patterns.size() > 1) {
      throw new SeveralPatternsException(source, patterns);
    }
    return patterns.get(0);
  }

  /** Lists the patterns among the entries that are, or are not, named like notes. */
  private List<String> patterns(boolean amongNotes) throws IOException {
    List<String> patterns = new ArrayList<>();
    for (ZipEntry entry : zip.stream().toList()) {
      String name = entry.getName().toLowerCase(Locale.ROOT);
      if (!NEVER_A_PATTERN.matcher(name).matches()
          && (Formats.hasPatternExtension(name)
              || (NOTES.matcher(name).matches() == amongNotes && holdsPattern(entry)))) {
        patterns.add(entry.getName());
      }
    }
    return patterns;
  }

  private boolean holdsPattern(ZipEntry entry) throws IOException {
    FileLimits.checkText(charsSearched);
    try (InputStream in = zip.getInputStream(entry)) {
      LineReader lines = new LineReader(textOf(in));
      try {
        Detector.detect(lines);
        return true;
      } finally {
        charsSearched += lines.charsRead();
      }
    } catch (ContentException | LimitException e) {
      return false;
    }
  }

  private static Reader textOf(InputStream entry) throws IOException {
    return TextDecoder.open(Unpacker.open(entry).bytes());
  }

  private PatternFile read(String name, ReadOptions options) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null || entry.isDirectory()) {
      throw new FormatException(source, "the zip holds no " + Strings.quote(name));
    }
    FileLimits.checkText(entry.getSize());
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      RuleSearch rules = options.rules().startingAt(new ZipRules(zip, source));
      PatternFile file = TextReader.read(textOf(in), source + "/" + name, options.withRules(rules));
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException("wrong checksum");
      }
      return file;
    }
  }
}
