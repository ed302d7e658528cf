package org.lifescope.format.io;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.tree.InterruptCheck;

/**
 * A cursor over the lines of a text. It gives each line <em>clean</em>, which means without mail
 * quoting, markup and outer blanks, and also {@link #verbatim}, for comments.
 *
 * <p>The text passes through one buffer:
 *
 * <pre>
 *   0 ... rawStart ... rawEnd ... unread ... filled
 *         the current line   line end   lines to come
 * </pre>
 *
 * <p>The clean line is the range from {@link #start} to {@link #end} of {@link #chars}. For a line
 * of plain ASCII that array is the buffer itself, so that a large file is read with no copying. Any
 * other line goes through {@link CleanLine}. A line of more than 2^20 characters comes in several
 * <em>pieces</em>, which bounds the buffer.
 */
public final class LineReader {
  private static final int PIECE_CHARS = 1 << 20;
  private static final int LONGEST_LINE_END = 3;

  // The kinds of character, as bits. An ordinary character has neither.
  private static final byte LINE_END = 1;
  private static final byte NEEDS_CLEANING = 2;
  private static final byte[] KINDS = kinds();

  private final Reader in;
  private char[] buffer = new char[1 << 14];
  private int filled;
  private int unread;
  private boolean atEndOfInput;
  private boolean rewindable = true;
  private long charsRead;
  private long blankCharsInARow;

  // The current line.
  private long number;
  private int rawStart;
  private int rawEnd;
  private char[] chars = buffer;
  private int start;
  private int end;
  private int indent;
  private boolean closesBlock;
  private boolean continuation;
  private boolean hasMorePieces;

  public LineReader(Reader in) {
    this.in = in;
  }

  /**
   * Moves to the next line, or the next piece of this one. Returns false at the end of the text.
   */
  public boolean next() throws IOException {
    InterruptCheck.throwIfInterrupted();
    boolean needsCleaning = findRawLine();
    if (rawStart == filled) {
      return false;
    }
    if (number == 0 && needsCleaning && isWholeText()) {
      replaceRareLineEnds();
      needsCleaning = findRawLine();
    }
    continuation = hasMorePieces;
    hasMorePieces = rawEnd < filled && KINDS[buffer[rawEnd]] != LINE_END;
    unread = hasMorePieces ? rawEnd : afterLineEnd();
    number += continuation ? 0 : 1;
    FileLimits.checkReadable(number, FileLimits.LINES, "lines");
    if (needsCleaning) {
      CleanLine clean = CleanLine.of(verbatim());
      closesBlock = clean.closesBlock();
      setTrimmed(clean.text().toCharArray(), 0, clean.text().length());
    } else {
      closesBlock = false;
      setTrimmed(buffer, rawStart, rawEnd);
    }
    blankCharsInARow = isBlank() ? blankCharsInARow + unread - rawStart : 0;
    if (blankCharsInARow > FileLimits.PROSE_CHARS) {
      throw FileLimits.tooLargeToRead((FileLimits.PROSE_CHARS >> 20) + " MB of blanks");
    }
    return true;
  }

  /** Goes back to before the first line. This works once: until then, all lines are kept. */
  public void rewind() {
    rewindable = false;
    unread = 0;
    number = 0;
    blankCharsInARow = 0;
    hasMorePieces = false;
  }

  /** Returns the line's number, from 1. */
  public long number() {
    return Math.max(1, number);
  }

  public long charsRead() {
    return charsRead;
  }

  /** Returns the array that holds the clean line. It is valid until the cursor moves. */
  public char[] chars() {
    return chars;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  /** Returns the number of blanks that were taken from the front. */
  public int indent() {
    return indent;
  }

  public boolean isBlank() {
    return start == end;
  }

  public boolean startsWith(char symbol) {
    return !continuation && start < end && chars[start] == symbol;
  }

  /** Tells whether this is a later piece of a very long line. */
  public boolean isContinuation() {
    return continuation;
  }

  /** Tells whether a forum tag or code fence in this line ends the block that it is in. */
  public boolean closesBlock() {
    return closesBlock;
  }

  /** Returns the clean line. */
  public String text() {
    return new String(chars, start, end - start);
  }

  /** Returns the line as it was written. */
  public String verbatim() {
    return new String(buffer, rawStart, rawEnd - rawStart);
  }

  /** Returns what follows the mark that starts a comment, as it was written. */
  public String commentAfter(char mark) {
    if (hasMorePieces) {
      throw new LimitException("a line of comment is beyond the limit of 1 MB");
    }
    String line = verbatim();
    return line.substring(line.indexOf(mark) + 1);
  }

  /** Leaves out the first characters of the clean line. */
  public void skip(int count) {
    start += count;
  }

  /** Sets the raw range to the next line or piece, and tells whether that needs cleaning. */
  private boolean findRawLine() throws IOException {
    int kinds = 0;
    int length = 0;
    while (true) {
      char[] text = buffer;
      int limit = Math.min(filled, unread + PIECE_CHARS);
      int at = unread + length;
      for (; at < limit && KINDS[text[at]] != LINE_END; at++) {
        kinds |= KINDS[text[at]];
      }
      if (atEndOfInput || at + LONGEST_LINE_END <= filled) {
        rawStart = unread;
        rawEnd = at;
        return kinds == NEEDS_CLEANING;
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
    return atEndOfInput && filled < PIECE_CHARS && afterLineEnd() == filled;
  }

  /** VT, NEL and Unicode's separators count as line ends only in a text that has no others. */
  private void replaceRareLineEnds() {
    buffer = verbatim().replaceAll("[\\x0b\\x85\\u2028\\u2029]", "\n").toCharArray();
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
    atEndOfInput = count < 0;
    filled += Math.max(count, 0);
    charsRead += Math.max(count, 0);
    FileLimits.checkText(charsRead);
  }

  /** Makes a range the clean line, without its mail quoting and outer blanks. */
  private void setTrimmed(char[] line, int from, int to) {
    chars = line;
    indent = 0;
    for (start = from; start < to; start++) {
      if ((line[start] == '>' || line[start] == '|') && !continuation) {
        indent = -1; // The first blank after a quoting mark belongs to the mark.
      } else if (line[start] == ' ' || line[start] == '\t') {
        indent++;
      } else {
        break;
      }
    }
    indent = Math.max(indent, 0);
    end = to;
    while (!hasMorePieces && end > start && (line[end - 1] == ' ' || line[end - 1] == '\t')) {
      end--;
    }
  }

  private static byte[] kinds() {
    byte[] kinds = new byte[Character.MAX_VALUE + 1];
    Arrays.fill(kinds, 0x80, kinds.length, NEEDS_CLEANING);
    for (char c : new char[] {']', '<', '&', '`', '~', '\f', 0x0b, 0x1a, 0x1b}) {
      kinds[c] = NEEDS_CLEANING;
    }
    kinds['\n'] = LINE_END;
    kinds['\r'] = LINE_END;
    return kinds;
  }
}
