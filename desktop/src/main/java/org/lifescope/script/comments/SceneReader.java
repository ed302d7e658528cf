package org.lifescope.script.comments;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.script.Controls;
import org.lifescope.script.Drift;
import org.lifescope.script.Scene;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Viewpoint;
import org.lifescope.script.comments.Coordinate.Dimension;

/** Gathers the commands of the opening, of one waypoint or of one point of interest. */
final class SceneReader {
  private static final BigInteger LARGEST_STEP_FROM_GPS = BigInteger.valueOf(64);

  /** TRACKLOOP counts in major grid lines, which are this far apart. */
  private static final BigInteger MAJOR_GRID_CELLS = BigInteger.TEN;

  private static final int MOST_FLIGHT_FRAMES = 200;

  /** All but the view and the caption, as they were written. */
  final List<String> commands = new ArrayList<>();

  ScriptText caption = ScriptText.NONE;
  boolean isInitial;

  private final TokenCursor cursor;
  private Viewpoint view = Viewpoint.NONE;
  private @Nullable BigInteger pace;
  private boolean hasStep;
  private @Nullable Boolean plays;
  private @Nullable Boolean autoFit;
  private @Nullable Boolean gridLines;
  private @Nullable BigInteger stop;
  private @Nullable BigInteger loop;
  private @Nullable BigInteger generation;
  private @Nullable Drift track;
  private @Nullable Double flightSeconds;
  private boolean addsLabels;

  SceneReader(TokenCursor cursor) {
    this.cursor = cursor;
  }

  /** Reads the rest of a command, and tells whether it was one for the camera. */
  boolean readView(String keyword) throws WrongCommandException {
    Viewpoint part =
        switch (keyword) {
          case "X" -> new Viewpoint(cursor.coordinate(Dimension.CAMERA_X), null, null);
          case "Y" -> new Viewpoint(null, cursor.coordinate(Dimension.CAMERA_Y), null);
          case "Z", "ZOOM" -> new Viewpoint(null, null, cursor.zoom());
          default -> Viewpoint.NONE;
        };
    view = part.orElse(view);
    return part != Viewpoint.NONE;
  }

  /**
   * Reads the rest of a command that sets one of the {@link Controls}.
   *
   * @param isWaypoint there the last speed wins, while elsewhere a step above 1 does
   */
  void readControl(String keyword, boolean isWaypoint) throws WrongCommandException {
    switch (keyword) {
      case "GPS" -> {
        BigInteger wanted = cursor.wholeNumber(1);
        pace = hasStep && !isWaypoint ? pace : paceOf(wanted);
      }
      case "STEP" -> {
        BigInteger step = cursor.wholeNumber(1);
        boolean keepsPace = step.equals(BigInteger.ONE) && pace != null && !hasStep && !isWaypoint;
        hasStep = !step.equals(BigInteger.ONE);
        pace = keepsPace ? pace : step.multiply(Controls.FRAME_RATE);
      }
      case "AUTOSTART" -> plays = !cursor.takeIf("OFF");
      case "POIPLAY", "POISTOP" -> plays = keyword.equals("POIPLAY");
      case "AUTOFIT" -> autoFit = !cursor.takeIf("OFF");
      case "GRID" -> gridLines = !cursor.takeIf("OFF");
      case "STOP" -> stop = cursor.takeIf("OFF") ? BigInteger.ZERO : cursor.generation(1);
      case "LOOP" -> loop = cursor.takeIf("OFF") ? BigInteger.ZERO : cursor.wholeNumber(1);
      case "POIT" -> generation = cursor.generation(0);
      case "POIRESET" -> generation = BigInteger.ZERO;
      case "TRACK" -> track = cursor.drift();
      case "TRACKLOOP" -> {
        BigInteger period = cursor.wholeNumber(1);
        track = cursor.drift();
        loop = period.multiply(MAJOR_GRID_CELLS);
      }
      case "POITRANS" ->
          flightSeconds =
              cursor.number(0, MOST_FLIGHT_FRAMES).doubleValue()
                  / Controls.FRAME_RATE.doubleValue();
      case "MAXGRIDSIZE" ->
          cursor.number(ScriptWriter.LEAST_GRID_LOG2, ScriptWriter.MOST_GRID_LOG2);
      case "POIADDLABELS" -> addsLabels = true;
      default -> throw new WrongCommandException();
    }
  }

  Scene finish() {
    return new Scene(
        view,
        caption,
        new Controls(
            pace,
            plays,
            autoFit,
            gridLines,
            stop,
            loop,
            generation,
            track,
            flightSeconds,
            isInitial,
            addsLabels),
        List.copyOf(commands));
  }

  /** Returns the pace that LifeViewer makes of some generations a second. */
  static BigInteger paceOf(BigInteger perSecond) {
    BigInteger step = perSecond.divide(Controls.FRAME_RATE).min(LARGEST_STEP_FROM_GPS);
    return step.signum() == 0 ? perSecond : step.multiply(Controls.FRAME_RATE);
  }
}
