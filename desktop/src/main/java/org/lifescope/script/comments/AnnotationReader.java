package org.lifescope.script.comments;

import static org.lifescope.script.comments.WrongCommandException.require;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lifescope.script.Annotation;
import org.lifescope.script.Drift;
import org.lifescope.script.Fraction;
import org.lifescope.script.Modifier;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.Script;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Style;
import org.lifescope.script.Style.ModifierValue;
import org.lifescope.script.Zoom;
import org.lifescope.script.comments.Coordinate.Dimension;

/** Reads labels, arrows and their modifiers. */
final class AnnotationReader {
  private static final List<String> KINDS = List.of("LABEL", "ARROW");

  final List<Annotation> annotations = new ArrayList<>();

  /** The commands for annotations that have been skipped since the last one. */
  final List<String> skipped = new ArrayList<>();

  private final TokenCursor cursor;
  private final Map<String, Style> styles = new HashMap<>();

  AnnotationReader(TokenCursor cursor) {
    this.cursor = cursor;
  }

  /** Tells whether a command, known or not, is one for labels or arrows. */
  static boolean isForAnnotations(String command) {
    return command.matches("(?s)(COLOU?R )?(LABEL|ARROW).*");
  }

  /**
   * Reads the rest of a command, and tells whether its keyword was one of those for annotations.
   */
  boolean read(String keyword) throws WrongCommandException {
    if (KINDS.contains(keyword)) {
      readAnnotation(keyword);
      return true;
    }
    String command =
        keyword.equals("COLOR") || keyword.equals("COLOUR")
            ? "COLOR " + cursor.take().text()
            : keyword;
    for (String kind : KINDS) {
      for (Modifier modifier : Modifier.values()) {
        if (command.equals(modifier.keyword(kind))) {
          readModifier(modifier, kind);
          return true;
        }
      }
    }
    return false;
  }

  private void readAnnotation(String kind) throws WrongCommandException {
    require(annotations.size() < Script.MAX_ITEMS);
    PlanePoint point = readPoint();
    PlanePoint tip = kind.equals("ARROW") ? readPoint() : null;
    Zoom zoom = cursor.zoom();
    boolean isFixed = cursor.takeIf("FIXED");
    ScriptText text = tip == null ? cursor.string() : ScriptText.NONE;
    annotations.add(
        new Annotation(point, tip, text, zoom, isFixed, styleOf(kind), List.copyOf(skipped)));
    skipped.clear();
  }

  private PlanePoint readPoint() throws WrongCommandException {
    return new PlanePoint(
        cursor.coordinate(Dimension.LABEL_X), cursor.coordinate(Dimension.LABEL_Y));
  }

  private void readModifier(Modifier modifier, String kind) throws WrongCommandException {
    String reset = modifier.reset(kind);
    ModifierValue value =
        Character.isLetter(reset.charAt(0)) && cursor.takeIf(reset)
            ? null
            : readValue(modifier, kind);
    styles.put(
        kind,
        styleOf(kind)
            .with(modifier, value == null || value.toString().equals(reset) ? null : value));
  }

  private ModifierValue readValue(Modifier modifier, String kind) throws WrongCommandException {
    return switch (modifier) {
      case SIZE ->
          kind.equals("LABEL")
              ? new ModifierValue(List.of(cursor.number(4, 128)), cursor.takeIf("FIXED"))
              : ModifierValue.of(cursor.number(1, 64), cursor.number(0, 1));
      case COLOUR -> readColour();
      case ALPHA -> ModifierValue.of(cursor.number(0, 1));
      case T -> readPeriod();
      case ANGLE ->
          new ModifierValue(
              List.of(cursor.number(0, Math.nextDown(360.0))), cursor.takeIf("FIXED"));
      case ZOOMRANGE -> readZoomRange();
      case TRACK -> {
        Drift drift = cursor.drift();
        yield ModifierValue.of(drift.dx(), drift.dy());
      }
      case VIEWDIST -> ModifierValue.of(cursor.number(0, Double.MAX_VALUE));
    };
  }

  private ModifierValue readColour() throws WrongCommandException {
    if (Fraction.parse(cursor.peek().text()) == null) {
      return ModifierValue.ofColour(WebColours.parse(cursor.take().text()));
    }
    return ModifierValue.of(cursor.number(0, 255), cursor.number(0, 255), cursor.number(0, 255));
  }

  private ModifierValue readPeriod() throws WrongCommandException {
    BigInteger first = cursor.generation(0);
    BigInteger last = cursor.generation(0);
    BigInteger fade = cursor.wholeNumber(0);
    require(fade.shiftLeft(1).compareTo(last.subtract(first)) <= 0);
    return new ModifierValue(
        Stream.of(first, last, fade).map(number -> Fraction.of(number, BigInteger.ONE)).toList(),
        false);
  }

  private ModifierValue readZoomRange() throws WrongCommandException {
    Fraction least = readEndOfZoomRange();
    Fraction most = readEndOfZoomRange();
    require(least.zoomLog2() <= most.zoomLog2());
    return ModifierValue.of(least, most);
  }

  /** A range may reach closer than any camera does. */
  private Fraction readEndOfZoomRange() throws WrongCommandException {
    Fraction end = cursor.number(Double.NEGATIVE_INFINITY, 2048);
    require(end.numerator().signum() > 0 || end.doubleValue() <= -1);
    return end;
  }

  private Style styleOf(String kind) {
    return styles.getOrDefault(kind, Style.DEFAULT);
  }
}
