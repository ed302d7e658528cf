package org.lifescope.script.comments;

import static org.lifescope.script.comments.WrongCommandException.require;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.lifescope.format.ScriptOrigin;
import org.lifescope.script.Script;

/**
 * Reads a script, and gives each command to the part that it belongs to. It never fails: what it
 * cannot follow is skipped and kept.
 */
final class ScriptReader {
  /** These hold for the whole script, wherever they stand. */
  private static final Set<String> GLOBAL =
      Set.of("MAXGRIDSIZE", "AUTOSTART", "TRACK", "TRACKLOOP", "POIADDLABELS");

  /** These are written afresh from a stop, so a waypoint need not keep their text. */
  private static final Set<String> OF_STOPS = Set.of("GPS", "STEP", "AUTOFIT");

  /** The word after one of these is its argument, even if it looks like a command or a caption. */
  private static final Set<String> WITH_ANY_ARGUMENT =
      Set.of("COLOR", "COLOUR", "THEME", "TITLE", "LINEAR", "BEZIER");

  /** The words in capitals that are arguments, and never start a command. */
  private static final Set<String> ARGUMENTS =
      Set.of("OFF", "ALL", "FIXED", "INITIAL", "EVERY", "LEFT", "CENTER", "RIGHT");

  /** The keyword of each command that was skipped, in order and once each. */
  final Set<String> skippedKeywords = new LinkedHashSet<>();

  final Script script;

  private final TokenCursor cursor;
  private final SceneReader opening;
  private final AnnotationReader annotations;
  private final TourReader tour;
  private final List<SceneReader> points = new ArrayList<>();
  private SceneReader current;

  ScriptReader(Blocks blocks, ScriptOrigin origin) {
    cursor = new TokenCursor(blocks.tokens, origin);
    opening = new SceneReader(cursor);
    annotations = new AnnotationReader(cursor);
    tour = new TourReader(cursor, opening);
    current = opening;
    skippedKeywords.addAll(blocks.ignoredWords);
    while (cursor.beginCommand()) {
      try {
        readCommand();
      } catch (WrongCommandException e) {
        skipCommand();
      }
    }
    script =
        new Script(
            opening.finish(),
            List.copyOf(annotations.annotations),
            tour.finish(),
            points.stream().map(SceneReader::finish).toList(),
            List.copyOf(annotations.skipped));
    if (script.track() == null && script.opening().controls().track() != null) {
      skippedKeywords.add("TRACK");
    }
  }

  List<Coordinate> coordinates() {
    return cursor.coordinates;
  }

  private void readCommand() throws WrongCommandException {
    if (cursor.peek().isString()) {
      current.caption = cursor.string();
      return;
    }
    String keyword = cursor.take().text();
    if (keyword.equals("T") || keyword.equals("PAUSE")) {
      current = tour.open(keyword);
    } else if (keyword.equals("POI")) {
      require(points.size() < Script.MAX_ITEMS);
      current = new SceneReader(cursor);
      current.isInitial = cursor.takeIf("INITIAL");
      points.add(current);
    } else if (!(annotations.read(keyword)
        || current.readView(keyword)
        || (!isInPoint() && tour.read(keyword)))) {
      readControl(keyword);
    }
  }

  private void readControl(String keyword) throws WrongCommandException {
    boolean isGlobal =
        GLOBAL.contains(keyword)
            || (!isInPoint() && Set.of("STOP", "LOOP", "GRID", "POITRANS").contains(keyword));
    require(isGlobal || isInPoint() || !keyword.startsWith("POI"));
    SceneReader owner = isGlobal ? opening : current;
    boolean isWaypoint = owner != opening && !isInPoint();
    owner.readControl(keyword, isWaypoint);
    if (!(isWaypoint && OF_STOPS.contains(keyword))) {
      owner.commands.add(cursor.command());
    }
  }

  /**
   * Passes over a command and all that could be its arguments. A string is a caption, unless the
   * command takes one.
   */
  private void skipCommand() {
    cursor.abandonCommand();
    Token keyword = cursor.take();
    if (WITH_ANY_ARGUMENT.contains(keyword.text())) {
      cursor.take();
    }
    while (isArgument(cursor.peek())) {
      cursor.take();
    }
    if (keyword.text().equals("LABEL") && cursor.peek().isString()) {
      cursor.take();
    }
    String command = cursor.command();
    skippedKeywords.add(keyword.text());
    (AnnotationReader.isForAnnotations(command) ? annotations.skipped : current.commands)
        .add(command);
  }

  private static boolean isArgument(Token token) {
    return !token.endsBlock()
        && !token.isString()
        && (ARGUMENTS.contains(token.text()) || !token.isKeyword());
  }

  private boolean isInPoint() {
    return !points.isEmpty() && current == points.get(points.size() - 1);
  }
}
