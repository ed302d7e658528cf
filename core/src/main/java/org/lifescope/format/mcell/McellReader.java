package org.lifescope.format.mcell;

import static org.lifescope.format.io.Strings.DIGITS;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.common.FileRule;
import org.lifescope.format.common.HashLine;
import org.lifescope.format.common.Metadata;
import org.lifescope.format.common.PatternReader;
import org.lifescope.format.common.PlacingLines;
import org.lifescope.format.common.RowCursor;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.coordinates.Position;
import org.lifescope.rule.Grid;

/**
 * Reads MCell, in which every line starts with a tag. The #L lines hold runs, much as in RLE: . is
 * dead, A to X are the states from 1, and a prefix from a to j adds 24 states a letter.
 */
final class McellReader extends PatternReader {
  private static final int LETTERS = 24;
  private static final String RUN_SYMBOLS = DIGITS + ".ABCDEFGHIJKLMNOPQRSTUVWX";

  /** The one table of MCell's own that is understood. It is LifeHistory. */
  private static final String HISTORY_TABLE =
      "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

  private final RowCursor cursor = new RowCursor(Position.ORIGIN);
  private String game = "Life";
  private boolean hasGollyRule;
  private boolean hasOtherMarkings;

  /** Why the #RULE line cannot be run, unless a #GOLLY line comes to replace it. */
  private @Nullable ContentException refusal;

  private boolean hasCells;
  private String board = "";
  private boolean wraps;
  private boolean diversitiesOff;
  private long count;
  private int prefix;

  McellReader(LineReader lines, Metadata metadata) {
    super(lines, metadata);
  }

  @Override
  public Pattern read() throws IOException {
    do {
      if (hasCells && Strings.startsWith(lines.text(), "#MCell")) {
        metadata.noteAnotherPattern();
        metadata.addRemainingProse();
      } else if (lines.startsWith('#')) {
        readHashLine(HashLine.read(lines));
      } else if (lines.text().contains("\0")
          || isCells(lines.text())
          || (!lines.isBlank() && Strings.consistsOf(lines.text(), "0123456789.A"))) {
        throw new ContentException("a line of cells does not start with #L");
      } else {
        metadata.addProse();
      }
    } while (lines.next());
    if (!hasCells || count != 0 || prefix != 0) {
      throw new ContentException(
          "the file is cut short: " + (hasCells ? "it ends inside a run" : "it has no #L line"));
    }
    return board.isEmpty() ? cursor.finish() : centreOnBoard(cursor.finish());
  }

  /** MCell uses the states that a rule lacks to colour live cells by age. */
  @Override
  public OptionalInt stateInsteadOf(int state, int ruleStates) {
    return OptionalInt.of(1);
  }

  @Override
  public void readHashLine(HashLine line) {
    switch (line.tag().toUpperCase(Locale.ROOT)) {
      case "L" -> readCells(withoutClosingMarkup(line.value()));
      case "GAME" -> game = line.value();
      case "GOLLY", "RULE" -> readRule(line);
      case "BOARD" -> board = line.value();
      case "WRAP" -> wraps = !line.value().equals("0");
      case "D", "C", "N", "O" -> metadata.addHashComment(line);
      case "DIV" -> readDiversity(line);
      default -> readOther(line);
    }
  }

  /** Speed, colours and the like are dropped, but #L may touch its cells. */
  private void readOther(HashLine line) {
    if (Strings.startsWith(line.tag(), "L") && isCells(line.text().substring("#L".length()))) {
      readCells(line.text().substring("#L".length()));
    } else {
      PlacingLines.refuse(line);
    }
  }

  private static boolean isCells(String text) {
    return text.contains("$")
        || (Strings.consistsOf(text, RUN_SYMBOLS) && Strings.containsAny(text, DIGITS + "."));
  }

  /** An active #DIV line, such as noise, sets cells in each generation unless #SYSTEM is off. */
  private void readDiversity(HashLine line) {
    String settings = line.value().replace(" ", "").toUpperCase(Locale.ROOT);
    boolean active = settings.contains("ACT=1");
    if (settings.startsWith("#SYSTEM")) {
      diversitiesOff = !active;
    } else if (active && !diversitiesOff) {
      throw new ContentException(
          Strings.quote(line.text()) + " places cells as the pattern runs, which is not supported");
    }
  }

  /** {@link LineReader} leaves the markup in lines that start with #, taking them for comments. */
  private static String withoutClosingMarkup(String cells) {
    return cells.substring(0, Strings.find(cells, 0, "[<`"));
  }

  /** A #GOLLY line gives the rule in Golly's notation, and wins over #RULE. */
  private void readRule(HashLine line) {
    if (hasGollyRule) {
      return;
    }
    hasGollyRule = line.is("GOLLY");
    refusal = null;
    String rule = line.value();
    hasOtherMarkings = rule.startsWith(HISTORY_TABLE + ",");
    if (hasOtherMarkings || rule.equals(HISTORY_TABLE)) {
      metadata.setRule(FileRule.parse("LifeHistory"));
    } else if (hasGollyRule || isKnownGame()) {
      metadata.setRule(FileRule.parse(rule));
    } else {
      refusal = unknownGame(rule);
    }
  }

  private boolean isKnownGame() {
    return List.of("life", "generations", "larger than life")
        .contains(game.toLowerCase(Locale.ROOT));
  }

  private ContentException unknownGame(String rule) {
    String reason = "the game " + Strings.quote(game) + " is not supported";
    return new ContentException(
        "cannot run the rule " + Strings.quote(rule) + ": " + reason, lines.number());
  }

  /** A longer form of the History table numbers three of its states differently. */
  private static int asHistory(int state) {
    return switch (state) {
      case 3 -> 5;
      case 5 -> 3;
      case 8 -> 4;
      default -> state;
    };
  }

  private void readCells(String text) {
    if (refusal != null) {
      throw refusal;
    }
    if (!metadata.hasRule() && !isKnownGame()) {
      throw unknownGame(game);
    }
    hasCells = true;
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (symbol >= '0' && symbol <= '9') {
        count = RowCursor.appendDigit(count, symbol);
      } else if (symbol >= 'a' && symbol <= 'j') {
        prefix = LETTERS * (symbol - 'a' + 1);
      } else if (symbol == '$') {
        cursor.moveDown(takeCount());
      } else if (symbol == '.') {
        cursor.addRun(0, takeCount());
      } else if (symbol >= 'A' && symbol <= 'X') {
        int state = prefix + symbol - 'A' + 1;
        cursor.addRun(metadata.noteState(hasOtherMarkings ? asHistory(state) : state), takeCount());
      } else if (symbol != ' ' && symbol != '\t') {
        throw Strings.unexpected(symbol, "among the cells");
      }
      if (prefix != 0 && (symbol < 'a' || symbol > 'j')) {
        if (symbol < 'A' || symbol > 'X') {
          throw new ContentException("a capital must follow a small letter among the cells");
        }
        prefix = 0;
      }
    }
  }

  private long takeCount() {
    long taken = Math.max(count, 1);
    count = 0;
    return taken;
  }

  private Pattern centreOnBoard(Pattern pattern) {
    String sides = board.toLowerCase(Locale.ROOT).replace('x', ',');
    Grid grid = FileRule.parse(FileRule.LIFE.name() + (wraps ? ":T" : ":P") + sides).rule().grid();
    metadata.setGrid(grid);
    Box bounds = pattern.bounds();
    return pattern.translate(
        shift(grid.width(), bounds.width()), shift(grid.height(), bounds.height()));
  }

  /** As in Golly, any empty margin in the file moves the pattern off the centre. */
  private static BigInteger shift(long boardSize, BigInteger size) {
    long spare = Math.max(0, boardSize + 1 - size.longValueExact());
    return BigInteger.valueOf(-(boardSize / 2) + spare / 2);
  }
}
