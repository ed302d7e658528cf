package org.lifescope.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
import org.lifescope.pattern.LimitException;

/** Finds the patterns in a zip, among its scripts, rules and notes. */
final class ZipReader {
  private static final Pattern SET_ASIDE =
      Pattern.compile(
          "(?s)(.*/)?(__macosx/.*|\\.[^/]*)|.*(/|\\.(rule|table|tree|colors|icons|lua|py|pl|html?))");
  private static final Pattern PATTERN_NAME =
      Pattern.compile("(?s).*\\.(rle|mc|cells|lif|life|l|mcl)(\\.gz)?");
  private static final Pattern NOTES = Pattern.compile("(?s).*(readme[^/]*|\\.(txt|md|doc))");

  private final ZipFile zip;
  private final String source;
  private long searchedBytes;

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
  static PatternFile read(InputStream in, String source, ReadOptions options) throws IOException {
    Path copy = Files.createTempFile("lifescope", ".zip");
    try {
      try (OutputStream out = Files.newOutputStream(copy)) {
        long size = 0;
        byte[] buffer = new byte[1 << 16];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
          size += count;
          FileLimits.checkText(size);
          out.write(buffer, 0, count);
        }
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
      if (!SET_ASIDE.matcher(name).matches()
          && (PATTERN_NAME.matcher(name).matches()
              || (NOTES.matcher(name).matches() == amongNotes && holdsPattern(entry)))) {
        patterns.add(entry.getName());
      }
    }
    return patterns;
  }

  private boolean holdsPattern(ZipEntry entry) throws IOException {
    FileLimits.checkText(searchedBytes);
    try (InputStream in = zip.getInputStream(entry)) {
      Lines lines = new Lines(Unpacker.open(in).text());
      try {
        Detector.detect(lines);
        return true;
      } catch (BadContent | LimitException e) {
        return false;
      } finally {
        searchedBytes += lines.bytesRead();
      }
    }
  }

  private PatternFile read(String name, ReadOptions options) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null || entry.isDirectory()) {
      throw new FormatException(source, "the zip holds no " + Text.quote(name));
    }
    FileLimits.checkText(entry.getSize());
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      PatternFile file = TextReader.read(Unpacker.open(in).text(), source + "/" + name, options);
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException("wrong checksum");
      }
      return file;
    }
  }
}
