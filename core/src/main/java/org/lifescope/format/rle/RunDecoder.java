package org.lifescope.format.rle;

import org.lifescope.format.common.Metadata;
import org.lifescope.format.common.RowCursor;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.Strings;

/**
 * Decodes runs, each an optional count and a symbol: b or . is dead, o is alive, A to X are the
 * states from 1, and $ ends a row. A prefix from p to y adds 24 states a letter. A run may be
 * broken anywhere by blanks and line ends, so the count and the prefix are kept between calls.
 */
final class RunDecoder {
  private static final long NO_COUNT = -1;
  static final int LETTERS = 24;

  private final RowCursor cursor;
  private final Metadata metadata;
  private long count = NO_COUNT;

  /** A letter from p to y, which is a live cell unless a capital follows; or 0. */
  private int prefix;

  private boolean sawStateLetters;

  RunDecoder(RowCursor cursor, Metadata metadata) {
    this.cursor = cursor;
    this.metadata = metadata;
  }

  /** Tells whether a word has several of the letters that no RLE uses. One could be damage. */
  static boolean hasLettersOfProse(String word) {
    String letters = "acdefghijklmn";
    return Strings.find(word, Strings.find(word, 0, letters) + 1, letters) < word.length();
  }

  /** Decodes a range of characters, and returns the index of the closing ! in it, or -1. */
  int decode(char[] chars, int start, int end) {
    for (int at = start; at < end; at++) {
      char symbol = chars[at];
      if (prefix != 0 && symbol > ' ' && !isStateLetter(symbol)) {
        finishPrefix();
      }
      if (symbol >= '0' && symbol <= '9') {
        count = RowCursor.appendDigit(Math.max(count, 0), symbol);
      } else if (symbol == 'b' || symbol == 'o') {
        cursor.addRun(symbol == 'o' ? 1 : 0, takeCount());
      } else if (symbol == '$') {
        cursor.moveDown(takeCount());
      } else if (symbol == '!') {
        return at;
      } else {
        decodeUncommon(symbol);
      }
    }
    return -1;
  }

  /** Ends the data, and tells whether a count was left with nothing to repeat. */
  boolean finish() {
    if (prefix != 0) {
      finishPrefix();
    }
    return count != NO_COUNT;
  }

  private void decodeUncommon(char symbol) {
    if (symbol >= 'p' && symbol <= 'y') {
      prefix = symbol;
    } else if (symbol == 'z') {
      cursor.addRun(1, takeCount());
    } else if (symbol == '.' || isStateLetter(symbol)) {
      cursor.addRun(metadata.noteState(state(symbol)), takeCount());
    } else if (symbol != ' ' && symbol != '\t') {
      throw Strings.unexpected(symbol, "among the cells");
    }
  }

  /** Tells whether A or . has occurred, which shows that the capitals are states. */
  boolean sawStateLetters() {
    return sawStateLetters;
  }

  private int state(char symbol) {
    int state = symbol == '.' ? 0 : symbol - 'A' + 1;
    if (prefix != 0) {
      state += LETTERS * (prefix - 'p' + 1);
      prefix = 0;
    }
    sawStateLetters |= state <= 1;
    return state;
  }

  private void finishPrefix() {
    prefix = 0;
    cursor.addRun(1, takeCount());
  }

  private long takeCount() {
    long taken = count == NO_COUNT ? 1 : count;
    if (taken == 0) {
      throw new ContentException("a count of 0 among the cells");
    }
    count = NO_COUNT;
    return taken;
  }

  private static boolean isStateLetter(char symbol) {
    return symbol >= 'A' && symbol <= 'X';
  }
}
