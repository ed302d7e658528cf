package org.lifescope.script.comments;

import static org.lifescope.script.comments.WrongCommandException.require;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.lifescope.format.ScriptOrigin;
import org.lifescope.script.Drift;
import org.lifescope.script.Fraction;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Zoom;
import org.lifescope.script.comments.Coordinate.Dimension;

/** Takes the tokens of a script in turn, as keywords and arguments, and notes the coordinates. */
final class TokenCursor {
  private static final int MOST_CELLS_A_GENERATION = 8;

  /** Those of the commands that were understood. */
  final List<Coordinate> coordinates = new ArrayList<>();

  private final List<Token> tokens;
  private final ScriptOrigin origin;
  private int next;
  private int commandStart;
  private int coordinatesBeforeCommand;

  TokenCursor(List<Token> tokens, ScriptOrigin origin) {
    this.tokens = tokens;
    this.origin = origin;
  }

  /** Goes to the next command, and tells whether there is one. */
  boolean beginCommand() {
    while (next < tokens.size() && peek().endsBlock()) {
      next++;
    }
    commandStart = next;
    coordinatesBeforeCommand = coordinates.size();
    return next < tokens.size();
  }

  /** Goes back to the start of the command. */
  void abandonCommand() {
    next = commandStart;
    coordinates.subList(coordinatesBeforeCommand, coordinates.size()).clear();
  }

  /** Returns the command as far as it has been taken. */
  String command() {
    return tokens.subList(commandStart, next).stream()
        .map(Token::text)
        .collect(Collectors.joining(" "));
  }

  Token peek() {
    return tokens.get(next);
  }

  /** Takes the next token. No argument lies beyond the end of a block, so that is never passed. */
  Token take() {
    return peek().endsBlock() ? peek() : tokens.get(next++);
  }

  boolean takeIf(String word) {
    boolean isThere = peek().text().equals(word);
    next += isThere ? 1 : 0;
    return isThere;
  }

  ScriptText string() throws WrongCommandException {
    Token token = take();
    // Each # or line break takes two characters when it is written.
    require(token.isString() && token.text().length() <= 2 * ScriptText.MAX_CHARS + 2);
    return token.unquoted();
  }

  Fraction number() throws WrongCommandException {
    Fraction number = Fraction.parse(take().text());
    if (number == null) {
      throw new WrongCommandException();
    }
    return number;
  }

  Fraction number(double least, double most) throws WrongCommandException {
    Fraction number = number();
    require(number.doubleValue() >= least && number.doubleValue() <= most);
    return number;
  }

  BigInteger wholeNumber(int least) throws WrongCommandException {
    Fraction number = number(least, Double.POSITIVE_INFINITY);
    require(number.isWhole());
    return number.value().toBigInteger();
  }

  BigInteger generation(int least) throws WrongCommandException {
    Token token = peek();
    BigInteger generation = wholeNumber(least);
    coordinates.add(new Coordinate(token, new BigDecimal(generation), Dimension.GENERATION));
    return generation;
  }

  /** Takes a coordinate, and returns it as one of the plane. */
  BigDecimal coordinate(Dimension dimension) throws WrongCommandException {
    Coordinate coordinate = new Coordinate(peek(), number().value(), dimension);
    coordinates.add(coordinate);
    return coordinate.value().add(dimension.originIn(origin));
  }

  Zoom zoom() throws WrongCommandException {
    Zoom zoom = Zoom.of(number());
    if (zoom == null) {
      throw new WrongCommandException();
    }
    return zoom;
  }

  Drift drift() throws WrongCommandException {
    return new Drift(
        number(-MOST_CELLS_A_GENERATION, MOST_CELLS_A_GENERATION),
        number(-MOST_CELLS_A_GENERATION, MOST_CELLS_A_GENERATION));
  }
}
