package org.lifescope.format;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;

/** Reads the files of Mirek's Cellebration. */
final class McellReader implements FormatReader {
  private static final int LETTERS = 24;
  private static final String RUN_SYMBOLS = Text.DIGITS + ".ABCDEFGHIJKLMNOPQRSTUVWX";

  private final Lines lines;
  private final Draft draft;
  private final Pen pen = new Pen(Corner.ORIGIN);
  private String game = "Life";
  private boolean gollyRule;
  private boolean hasCells;
  private String board = "";
  private boolean wraps;
  private boolean diversitiesOff;
  private long count;
  private int prefix;

  McellReader(Lines lines, Draft draft) {
    this.lines = lines;
    this.draft = draft;
  }

  @Override
  public Pattern read() throws IOException {
    do {
      if (hasCells && Text.startsWith(lines.text(), "#MCell")) {
        draft.noteAnotherPattern();
        draft.addRemainingProse();
      } else if (lines.startsWith('#')) {
        readHashLine(HashLine.read(lines));
      } else if (lines.text().contains("\0")
          || isCells(lines.text())
          || (!lines.isBlank() && Text.consistsOf(lines.text(), "0123456789.A"))) {
        throw new BadContent("a line of cells does not start with #L");
      } else {
        draft.addProse();
      }
    } while (lines.next());
    if (!hasCells || count != 0 || prefix != 0) {
      throw new BadContent(
          "the file is cut short: " + (hasCells ? "it ends inside a run" : "it has no #L line"));
    }
    return board.isEmpty() ? pen.finish() : centreOnBoard(pen.finish());
  }

  @Override
  public void readHashLine(HashLine line) {
    switch (line.tag().toUpperCase(Locale.ROOT)) {
      case "L" -> readCells(withoutClosingMarkup(line.value()));
      case "GAME" -> game = line.value();
      case "GOLLY", "RULE" -> readRule(line);
      case "BOARD" -> board = line.value();
      case "WRAP" -> wraps = !line.value().equals("0");
      case "D", "C", "N", "O" -> draft.addRemark(line);
      case "DIV" -> readDiversity(line);
      default -> readOther(line);
    }
  }

  /** Speed, colours and the like are dropped, but #L may touch its cells. */
  private void readOther(HashLine line) {
    if (Text.startsWith(line.tag(), "L") && isCells(line.text().substring("#L".length()))) {
      readCells(line.text().substring("#L".length()));
    } else {
      PlacingLines.refuse(line);
    }
  }

  private static boolean isCells(String text) {
    return text.contains("$")
        || (Text.consistsOf(text, RUN_SYMBOLS) && Text.containsAny(text, Text.DIGITS + "."));
  }

  /** A diversity, such as noise, sets cells in each generation while its system is active too. */
  private void readDiversity(HashLine line) {
    String settings = line.value().replace(" ", "").toUpperCase(Locale.ROOT);
    boolean active = settings.contains("ACT=1");
    if (settings.startsWith("#SYSTEM")) {
      diversitiesOff = !active;
    } else if (active && !diversitiesOff) {
      throw new BadContent(
          Text.quote(line.text()) + " places cells as the pattern runs, which is not supported");
    }
  }

  /** {@link Lines} leaves the markup in lines that start with #, taking them for comments. */
  private static String withoutClosingMarkup(String cells) {
    return cells.substring(0, Text.find(cells, 0, "[<`"));
  }

  private void readRule(HashLine line) {
    if (gollyRule) {
      return;
    }
    gollyRule = line.is("GOLLY");
    if (!gollyRule) {
      checkGame(line.value());
    }
    draft.setRule(FileRule.parse(line.value()));
  }

  private void checkGame(String rule) {
    if (!List.of("life", "generations", "larger than life")
        .contains(game.toLowerCase(Locale.ROOT))) {
      throw new BadContent(
          "cannot run the rule "
              + Text.quote(rule)
              + ": the game "
              + Text.quote(game)
              + " is not supported");
    }
  }

  private void readCells(String text) {
    if (!draft.hasRule()) {
      checkGame(game);
    }
    hasCells = true;
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (symbol >= '0' && symbol <= '9') {
        count = Pen.withDigit(count, symbol);
      } else if (symbol >= 'a' && symbol <= 'j') {
        prefix = LETTERS * (symbol - 'a' + 1);
      } else if (symbol == '$') {
        pen.down(takeCount());
      } else if (symbol == '.') {
        pen.draw(false, takeCount());
      } else if (symbol >= 'A' && symbol <= 'X') {
        // Under a known two-state rule, MCell's higher states colour live cells by age.
        int state = prefix + symbol - 'A' + 1;
        boolean coloured = draft.rule().isKnown() && state >= draft.rule().states();
        pen.draw(coloured || draft.isAlive(state), takeCount());
      } else if (symbol != ' ' && symbol != '\t') {
        throw new BadContent("unexpected " + Text.symbol(symbol) + " among the cells");
      }
      if (prefix != 0 && (symbol < 'a' || symbol > 'j')) {
        if (symbol < 'A' || symbol > 'X') {
          throw new BadContent("a capital must follow a small letter among the cells");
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
    Rule unbounded = draft.rule().rule().withGrid(Grid.UNBOUNDED);
    Grid grid = FileRule.parse(unbounded + (wraps ? ":T" : ":P") + sides).rule().grid();
    draft.setGrid(grid);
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
