package org.lifescope.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * A cursor over the lines of a text, each without its mail quoting, markup and outer blanks. A line
 * is lent as a range of bytes, so that a clean file is read with no copying. A very long one comes
 * in several pieces.
 */
final class Lines {
  private static final int PIECE_BYTES = 1 << 20;
  private static final int LONGEST_LINE_END = 3;
  private static final byte LINE_END = 1;
  private static final byte UNTIDY = 2;
  private static final byte[] KINDS = kinds();

  private final InputStream in;
  private byte[] buffer = new byte[1 << 14];
  private int filled;
  private int unread;
  private boolean exhausted;
  private boolean rewindable = true;
  private long bytesRead;
  private long blankBytes;

  private long number;
  private int rawStart;
  private int rawEnd;
  private byte[] bytes = buffer;
  private int start;
  private int end;
  private int indent;
  private boolean closesBlock;
  private boolean continuation;
  private boolean unfinished;

  Lines(InputStream in) {
    this.in = in;
  }

  /** Moves to the next line, or the next piece of this one; false at the end of the text. */
  boolean next() throws IOException {
    InterruptibleStream.checkInterrupt();
    int kinds = findEnd();
    if (rawStart == filled) {
      return false;
    }
    if (number == 0 && (kinds & UNTIDY) != 0 && isWholeText()) {
      replaceRareLineEnds();
      kinds = findEnd();
    }
    continuation = unfinished;
    unfinished = rawEnd < filled && KINDS[buffer[rawEnd] & 0xff] != LINE_END;
    unread = unfinished ? rawEnd : afterLineEnd();
    if (!continuation && ++number > FileLimits.LINES) {
      throw FileLimits.tooLargeToRead(FileLimits.grouped(FileLimits.LINES) + " lines");
    }
    if ((kinds & UNTIDY) == 0) {
      closesBlock = false;
      lend(buffer, rawStart, rawEnd);
    } else {
      Tidied tidied = Tidied.of(verbatim());
      byte[] encoded = tidied.text().getBytes(UTF_8);
      closesBlock = tidied.closesBlock();
      lend(encoded, 0, encoded.length);
    }
    blankBytes = isBlank() ? blankBytes + unread - rawStart : 0;
    if (blankBytes > FileLimits.PROSE_BYTES) {
      throw FileLimits.tooLargeToRead((FileLimits.PROSE_BYTES >> 20) + " MB of blanks");
    }
    return true;
  }

  /** Goes back to before the first line. This works once: until then, all lines are kept. */
  void rewind() {
    rewindable = false;
    unread = 0;
    number = 0;
    blankBytes = 0;
    unfinished = false;
  }

  /** Returns the line's number, from 1. */
  long number() {
    return Math.max(1, number);
  }

  long bytesRead() {
    return bytesRead;
  }

  /** Returns the array that holds the line from {@link #start} to {@link #end}, until the next. */
  byte[] bytes() {
    return bytes;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** Returns the number of blanks that were taken from the front. */
  int indent() {
    return indent;
  }

  boolean isBlank() {
    return start == end;
  }

  boolean startsWith(char symbol) {
    return !continuation && start < end && bytes[start] == symbol;
  }

  /** Tells whether this is a later piece of a very long line. */
  boolean isContinuation() {
    return continuation;
  }

  /** Tells whether a forum tag or code fence ends the block here. */
  boolean closesBlock() {
    return closesBlock;
  }

  String text() {
    return new String(bytes, start, end - start, UTF_8);
  }

  /** Returns the line as it was written, for comments. */
  String verbatim() {
    return Text.decode(buffer, rawStart, rawEnd);
  }

  /** Leaves out the first characters of {@link #text}. */
  void skip(int characters) {
    start += text().substring(0, characters).getBytes(UTF_8).length;
  }

  /** Passes over the remaining pieces of a very long line, and tells whether there were any. */
  boolean skipPieces() throws IOException {
    boolean any = unfinished;
    boolean more = any;
    while (more) {
      more = next() && unfinished;
    }
    return any;
  }

  /** Sets the raw range, and returns the kinds of the bytes in it. */
  private int findEnd() throws IOException {
    int kinds = 0;
    int length = 0;
    while (true) {
      byte[] text = buffer;
      int limit = Math.min(filled, unread + PIECE_BYTES);
      int at = unread + length;
      for (; at < limit && KINDS[text[at] & 0xff] != LINE_END; at++) {
        kinds |= KINDS[text[at] & 0xff];
      }
      if (exhausted || at + LONGEST_LINE_END <= filled) {
        // A piece must not end inside a character.
        for (int i = 0; i < 3 && at == limit - i && at < filled && (text[at] & 0xc0) == 0x80; i++) {
          at--;
        }
        rawStart = unread;
        rawEnd = at;
        return kinds;
      }
      length = at - unread;
      fill();
    }
  }

  /** Passes LF, CR, CRLF, or the CRCRLF that converting a file twice makes. */
  private int afterLineEnd() {
    for (int at = rawEnd; at < Math.min(filled, rawEnd + LONGEST_LINE_END); at++) {
      if (buffer[at] == '\n') {
        return at + 1;
      } else if (buffer[at] != '\r') {
        break;
      }
    }
    return Math.min(filled, rawEnd + 1);
  }

  private boolean isWholeText() {
    return exhausted && filled < PIECE_BYTES && afterLineEnd() == filled;
  }

  /** Only in a text of one line can these be nothing but line ends. */
  private void replaceRareLineEnds() {
    buffer = verbatim().replaceAll("[\\x0b\\x85\\u2028\\u2029]", "\n").getBytes(UTF_8);
    filled = buffer.length;
  }

  private void fill() throws IOException {
    if (!rewindable && unread > 0) {
      System.arraycopy(buffer, unread, buffer, 0, filled - unread);
      filled -= unread;
      unread = 0;
    }
    if (filled == buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * filled);
    }
    int count = in.read(buffer, filled, buffer.length - filled);
    exhausted = count < 0;
    filled += Math.max(count, 0);
    bytesRead += Math.max(count, 0);
    FileLimits.checkText(bytesRead);
  }

  private void lend(byte[] line, int from, int to) {
    bytes = line;
    indent = 0;
    for (start = from; start < to; start++) {
      if ((line[start] == '>' || line[start] == '|') && !continuation) {
        indent = -1;
      } else if (line[start] == ' ' || line[start] == '\t') {
        indent++;
      } else {
        break;
      }
    }
    indent = Math.max(indent, 0);
    end = to;
    while (!unfinished && end > start && (line[end - 1] == ' ' || line[end - 1] == '\t')) {
      end--;
    }
  }

  private static byte[] kinds() {
    byte[] kinds = new byte[256];
    Arrays.fill(kinds, 0x80, 0x100, UNTIDY);
    for (char c : new char[] {']', '<', '&', '`', '~', '\f', 0x0b, 0x1a, 0x1b}) {
      kinds[c] = UNTIDY;
    }
    kinds['\n'] = LINE_END;
    kinds['\r'] = LINE_END;
    return kinds;
  }
}
