package org.lifescope.format;

/** Decodes the runs of an RLE. An item may be broken anywhere by blanks and line ends. */
final class RleCells {
  private static final long NO_COUNT = -1;
  private static final int LETTERS = 24;

  private final Pen pen;
  private final Draft draft;
  private long count = NO_COUNT;

  /** A letter from p to y, which is a live cell unless a capital follows; or 0. */
  private int prefix;

  // Under a two-state rule, B is either a capital b or a state that the rule lacks.
  // Under an unknown name, which may be a rule table's, every capital is taken for a state.
  private boolean sawCapitalB;
  private boolean sawStateLetters;

  RleCells(Pen pen, Draft draft) {
    this.pen = pen;
    this.draft = draft;
  }

  /** Decodes a range of bytes, and returns the index of the closing ! in it, or -1. */
  int decode(byte[] bytes, int start, int end) {
    for (int at = start; at < end; at++) {
      int symbol = bytes[at];
      if (prefix != 0 && symbol > ' ' && !isStateLetter(symbol)) {
        finishPrefix();
      }
      if (symbol >= '0' && symbol <= '9') {
        count = Pen.withDigit(Math.max(count, 0), symbol);
      } else if (symbol == 'b' || symbol == 'o') {
        pen.draw(symbol == 'o', takeCount());
      } else if (symbol == '$') {
        pen.down(takeCount());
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

  private void decodeUncommon(int symbol) {
    if (symbol >= 'p' && symbol <= 'y') {
      prefix = symbol;
    } else if (symbol == 'z') {
      pen.draw(true, takeCount());
    } else if (symbol == '.' || isStateLetter(symbol)) {
      pen.draw(draft.isAlive(state(symbol)), takeCount());
    } else if (symbol != ' ' && symbol != '\t') {
      throw new BadContent("unexpected " + Text.symbol(symbol) + " among the cells");
    }
  }

  private int state(int symbol) {
    int state = symbol == '.' ? 0 : symbol - 'A' + 1;
    if (prefix != 0) {
      state += LETTERS * (prefix - 'p' + 1);
      prefix = 0;
    } else if (draft.rule().states() == 2 && draft.rule().isKnown()) {
      sawCapitalB |= symbol == 'B';
      sawStateLetters |= symbol == 'A' || symbol == '.';
      if (sawCapitalB && sawStateLetters) {
        return 2;
      }
      return symbol == 'B' ? 0 : symbol == 'O' ? 1 : state;
    }
    return state;
  }

  private void finishPrefix() {
    prefix = 0;
    pen.draw(true, takeCount());
  }

  private long takeCount() {
    long taken = count == NO_COUNT ? 1 : count;
    if (taken == 0) {
      throw new BadContent("a count of 0 among the cells");
    }
    count = NO_COUNT;
    return taken;
  }

  private static boolean isStateLetter(int symbol) {
    return symbol >= 'A' && symbol <= 'X';
  }
}
