package org.lifescope.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.io.StringReader;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.common.FileContent;
import org.lifescope.format.common.FileContent.RuleCopy;
import org.lifescope.format.detection.Formats;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.Failures;
import org.lifescope.format.io.FileLimits;
import org.lifescope.format.io.GzipSizeCheck;
import org.lifescope.format.io.InterruptibleStream;
import org.lifescope.format.io.Strings;
import org.lifescope.format.io.TextDecoder;
import org.lifescope.format.io.TextWriter;
import org.lifescope.format.io.Unpacker;
import org.lifescope.format.rules.AttachedRules;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.rule.RuleFile;
import org.lifescope.text.Printable;

/**
 * Reads and writes pattern files. Reading tells the {@link Format}, the compression and the text
 * encoding from the content. The message of every exception is one line, fit to show to a user.
 *
 * <p>If the thread is interrupted, reading and saving end promptly with {@link
 * InterruptedIOException} and leave the flag set; a save then leaves the old file as it was. Only a
 * stream of the caller's that ignores interrupts can hold reading up, until its next bytes come.
 */
public final class PatternFiles {
  /**
   * How much of a stream is kept for {@link GzipSizeCheck}. It can unpack to more than the limit.
   */
  private static final int KEPT_BYTES = 8 << 20;

  private PatternFiles() {}

  /** Tells whether a name ends in the extension of a format, with or without .gz, in any case. */
  public static boolean hasPatternExtension(String name) {
    return Formats.hasPatternExtension(name.toLowerCase(Locale.ROOT));
  }

  /**
   * Reads a file.
   *
   * @throws SeveralPatternsException if it is a zip of several patterns
   * @throws UnknownRuleException if its only fault is a rule name that is not known
   * @throws FormatException if it is missing, not a pattern, damaged, or beyond a limit
   */
  public static PatternFile read(Path file) throws IOException {
    return read(file, ReadOptions.DEFAULT);
  }

  /** Reads one of the {@link SeveralPatternsException#entries entries} of a zip. */
  public static PatternFile read(Path zip, String entry) throws IOException {
    return read(zip, ReadOptions.DEFAULT.withEntry(entry));
  }

  /** Reads a file as {@link #read(Path)} does, with options. */
  public static PatternFile read(Path file, ReadOptions options) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FormatException(file.toString(), "this is a folder, not a file");
    }
    // Unlike Files.newInputStream, a channel answers an interrupt while it waits on a pipe.
    try (InputStream in = Channels.newInputStream(Files.newByteChannel(file))) {
      return Files.isRegularFile(file)
          ? readStream(in, file.toString(), file, options.withRules(options.rules().beside(file)))
          : readStream(in, file.toString(), null, options);
    } catch (FormatException | InterruptedIOException e) {
      throw e;
    } catch (IOException e) {
      throw new FormatException(file.toString(), Failures.reason(e));
    }
  }

  /**
   * Reads a stream to its end, and leaves it open.
   *
   * @param sourceName stands for the stream in messages
   */
  public static PatternFile read(InputStream in, String sourceName) throws IOException {
    return read(in, sourceName, ReadOptions.DEFAULT);
  }

  /** Reads a stream as {@link #read(InputStream, String)} does, with options. */
  public static PatternFile read(InputStream in, String sourceName, ReadOptions options)
      throws IOException {
    return readStream(in, sourceName, null, options);
  }

  /**
   * Reads text, such as the clipboard's.
   *
   * @param sourceName stands for the text in messages
   */
  public static PatternFile parse(String text, String sourceName) throws IOException {
    return parse(text, sourceName, ReadOptions.DEFAULT);
  }

  /** Reads text as {@link #parse(String, String)} does, with options. */
  public static PatternFile parse(String text, String sourceName, ReadOptions options)
      throws IOException {
    checkNoEntry(sourceName, options);
    try {
      return TextReader.read(new StringReader(text), sourceName, options);
    } catch (CancellationException e) {
      throw interrupted("reading " + sourceName, e);
    }
  }

  /**
   * Saves {@link AtomicFile atomically}, in the format that {@link Format#forWriting} gives. A rule
   * that comes from a file is saved with the pattern.
   *
   * @throws LimitException if the pattern is too large for that format, or has states that it lacks
   */
  public static void write(Universe universe, Description description, Path file)
      throws IOException {
    Format format = Format.forWriting(file).orElse(null);
    if (format == null) {
      String endings = Format.writableExtensions() + ", with or without .gz";
      throw new IOException(
          Printable.blanked("cannot save " + file + ": the name must end in " + endings));
    }
    format.checkHolds(universe.rule());
    try {
      AtomicFile.write(
          file,
          raw -> {
            try (OutputStream out =
                Format.isGzip(file) ? new GZIPOutputStream(raw, 1 << 16) : raw) {
              write(
                  new FileContent(
                      universe, description, placeForRule(universe.rule(), format, file)),
                  format,
                  new TextWriter(out, FileLimits.TEXT_BYTES));
            }
          });
    } catch (CancellationException e) {
      throw interrupted("saving " + file, e);
    } catch (IOException e) {
      throw Thread.currentThread().isInterrupted() ? interrupted("saving " + file, e) : e;
    }
  }

  /**
   * Returns RLE for the clipboard. It names its rule, and holds no rule file.
   *
   * @throws LimitException if there are more than 20,000,000 live cells, or 64 MB of text
   * @throws CancellationException if the text is long and the thread is interrupted
   */
  public static String toRle(Universe universe, Description description) {
    FileLimits.checkWritable(
        universe.pattern().population(),
        FileLimits.CLIPBOARD_CELLS,
        "live cells for the clipboard");
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    write(
        new FileContent(universe, description, RuleCopy.NONE),
        Format.RLE,
        new TextWriter(text, FileLimits.CLIPBOARD_BYTES));
    return text.toString(UTF_8);
  }

  private static void write(FileContent content, Format format, TextWriter out) {
    Formats.writerOf(format).write(content, out);
    out.flush();
  }

  private static PatternFile readStream(
      InputStream in, String source, @Nullable Path file, ReadOptions options) throws IOException {
    try {
      // A stream cannot be opened again, so its start is kept for the size check.
      byte[] head = file == null ? new InterruptibleStream(in).readNBytes(KEPT_BYTES) : new byte[0];
      Unpacker content = Unpacker.open(file == null ? rejoined(head, in) : in);
      if (content.isZip()) {
        return file != null && !content.wasGzip()
            ? ZipReader.read(file, source, options)
            : ZipReader.read(content, source, options);
      }
      checkNoEntry(source, options);
      GzipSizeCheck.Opener again =
          () -> file == null ? new ByteArrayInputStream(head) : Files.newInputStream(file);
      InputStream bytes =
          content.wasGzip() ? new GzipSizeCheck(content.bytes(), again) : content.bytes();
      return TextReader.read(TextDecoder.open(bytes), source, options);
    } catch (FormatException e) {
      throw e;
    } catch (CancellationException e) {
      throw interrupted("reading " + source, e);
    } catch (ContentException e) {
      throw new FormatException(source, 1, String.valueOf(e.getMessage()));
    } catch (LimitException e) {
      throw new FormatException(source, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new FormatException(source, 1, Failures.reasonForContent(e));
    }
  }

  private static InterruptedIOException interrupted(String job, Exception cause) {
    InterruptedIOException failure =
        new InterruptedIOException(Printable.blanked(job + " was interrupted"));
    failure.initCause(cause);
    return failure;
  }

  private static void checkNoEntry(String source, ReadOptions options) throws FormatException {
    String entry = options.entry().orElse(null);
    if (entry != null) {
      throw new FormatException(source, "this is not a zip, so it has no " + Strings.quote(entry));
    }
  }

  /** Puts the start of a stream back in front of its rest, if there is any. */
  private static InputStream rejoined(byte[] head, InputStream rest) throws IOException {
    if (head.length < KEPT_BYTES) {
      return new ByteArrayInputStream(head);
    }
    PushbackInputStream whole = new PushbackInputStream(rest, head.length);
    whole.unread(head);
    return whole;
  }

  /** Golly finds a rule only after the cells of an RLE file that is not compressed. */
  private static RuleCopy placeForRule(Rule rule, Format format, Path file) throws IOException {
    RuleFile text = rule.file().orElse(null);
    boolean canFollow =
        text != null
            && format == Format.RLE
            && !Format.isGzip(file)
            && AttachedRules.readsBackPlain(text, Formats::opensPattern);
    return canFollow ? RuleCopy.AFTER_PATTERN : RuleCopy.IN_COMMENTS;
  }
}
