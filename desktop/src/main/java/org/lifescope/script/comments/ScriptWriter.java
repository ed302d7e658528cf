package org.lifescope.script.comments;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.ScriptOrigin;
import org.lifescope.script.Annotation;
import org.lifescope.script.Controls;
import org.lifescope.script.Fraction;
import org.lifescope.script.Modifier;
import org.lifescope.script.Scene;
import org.lifescope.script.Script;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Stop;
import org.lifescope.script.Stop.Manner;
import org.lifescope.script.Style;
import org.lifescope.script.Viewpoint;
import org.lifescope.script.Zoom;
import org.lifescope.script.comments.Coordinate.Dimension;

/**
 * Writes a script as lines of comment. What LifeViewer cannot express goes in blocks that it does
 * not read, after the nearest that it can.
 */
final class ScriptWriter {
  // The limits of LifeViewer.
  static final int LEAST_GRID_LOG2 = 9;
  static final int MOST_GRID_LOG2 = 14;
  private static final int USUAL_GRID_LOG2 = 13;
  private static final double LEAST_ZOOM_LOG2 = -5;
  private static final double MOST_ZOOM_LOG2 = 6;
  private static final int GENERATION_BITS = 31;

  private final List<String> lines = new ArrayList<>();
  private final ScriptOrigin origin;

  /** The side of LifeViewer's universe, which MAXGRIDSIZE sets. */
  private final double gridCells;

  // The line that is being put together.
  private final List<String> common = new ArrayList<>();
  private final List<String> own = new ArrayList<>();

  // What the commands so far have left in force.
  private final Map<String, Style> styles = new HashMap<>();
  private final Set<Manner> linearAxes = new HashSet<>();
  private BigInteger latestT = BigInteger.ZERO;

  private ScriptWriter(Scene opening, ScriptOrigin origin) {
    this.origin = origin;
    int log2 =
        IntStream.rangeClosed(LEAST_GRID_LOG2, MOST_GRID_LOG2)
            .filter(size -> opening.commands().contains("MAXGRIDSIZE " + size))
            .findFirst()
            .orElse(USUAL_GRID_LOG2);
    gridCells = 1 << log2;
  }

  static List<String> write(Script script, ScriptOrigin origin) {
    ScriptWriter writer = new ScriptWriter(script.opening(), origin);
    writer.writeKept(script.opening().commands());
    writer.writeView(script.opening().view(), script.opening().caption());
    writer.endLine();
    script.annotations().forEach(writer::writeAnnotation);
    writer.writeKept(script.skipped());
    writer.writeTour(script.stops());
    script.pointsOfInterest().forEach(writer::writePointOfInterest);
    return writer.lines;
  }

  private void writeAnnotation(Annotation annotation) {
    writeKept(annotation.skipped());
    String kind = annotation.kind();
    Style before = styles.getOrDefault(kind, Style.DEFAULT);
    for (Modifier modifier : Modifier.values()) {
      Style.ModifierValue value = annotation.style().values().get(modifier);
      if (!Objects.equals(value, before.values().get(modifier))) {
        common.add(modifier.keyword(kind) + " " + (value == null ? modifier.reset(kind) : value));
      }
    }
    styles.put(kind, annotation.style());
    List<BigDecimal> numbers =
        Stream.concat(Stream.of(annotation.point()), Stream.ofNullable(annotation.tip()))
            .flatMap(
                point ->
                    Stream.of(
                        inFile(point.x(), Dimension.LABEL_X), inFile(point.y(), Dimension.LABEL_Y)))
            .toList();
    StringJoiner command = new StringJoiner(" ").add(kind);
    numbers.forEach(number -> command.add(number.toPlainString()));
    command.add(annotation.zoom() + (annotation.isFixed() ? " FIXED" : ""));
    if (annotation.tip() == null) {
      command.add(quoted(annotation.text()));
    }
    add(
        command.toString(),
        isExpressible(annotation.zoom())
            && numbers.stream()
                .mapToDouble(BigDecimal::doubleValue)
                .allMatch(number -> number >= -gridCells && number < 2 * gridCells));
    endLine();
  }

  private void writeTour(List<Stop> stops) {
    for (int i = 0; i < stops.size(); i++) {
      Stop stop = stops.get(i);
      // Without a waypoint, a tour of one stop would be only an opening view.
      boolean stays =
          stop.staySeconds() > 0 || (i == 0 && (stops.size() == 1 || !stop.commands().isEmpty()));
      if (i > 0) {
        writeLeg(stop, stops.get(i - 1).generation());
      } else if (stop.generation().signum() > 0) {
        own.add("GENERATION " + stop.generation());
      }
      writeView(stop.view(), i == 0 && stays ? ScriptText.NONE : stop.caption());
      endLine();
      if (stays) {
        common.add(
            "PAUSE "
                + Fraction.of(stop.staySeconds())
                + (stop.manners().contains(Manner.AUTO_FIT) ? " AUTOFIT" : ""));
        writeView(Viewpoint.NONE, stop.caption());
        endLine();
      }
      writeKept(stop.commands());
    }
  }

  /** LifeViewer's time only runs forward, and at certain paces. It gets the nearest that it has. */
  private void writeLeg(Stop stop, BigInteger from) {
    BigInteger to = stop.generation();
    if (to.compareTo(from.max(latestT)) > 0 && to.bitLength() <= GENERATION_BITS) {
      latestT = to;
      BigInteger pace =
          SceneReader.paceOf(
              BigInteger.valueOf(
                  Math.max(1, Math.round(to.subtract(from).doubleValue() / stop.seconds()))));
      boolean isStep = pace.compareTo(Controls.FRAME_RATE) > 0;
      common.add(
          "T " + to + (isStep ? " STEP " + pace.divide(Controls.FRAME_RATE) : " GPS " + pace));
      if (TourReader.secondsFor(to.subtract(from), pace) != stop.seconds()) {
        own.add("SECONDS " + Fraction.of(stop.seconds()));
      }
    } else {
      common.add("PAUSE " + Fraction.of(stop.seconds()));
      if (!to.equals(from)) {
        own.add("GENERATION " + to);
      }
    }
    writeManners(stop.manners());
  }

  private void writeManners(Set<Manner> manners) {
    List<Manner> changed =
        Manner.linear().stream()
            .filter(axis -> manners.contains(axis) != linearAxes.contains(axis))
            .sorted()
            .toList();
    List<String> commands =
        changed.stream()
            .map(
                axis ->
                    (manners.contains(axis) ? "LINEAR " : "BEZIER ")
                        + axis.name().replace("LINEAR_", ""))
            .toList();
    boolean areAllAlike =
        changed.size() == Manner.linear().size()
            && (manners.containsAll(changed) || linearAxes.containsAll(changed));
    common.addAll(areAllAlike ? List.of(commands.get(0).replace(" X", " ALL")) : commands);
    linearAxes.clear();
    linearAxes.addAll(manners);
    if (manners.contains(Manner.AUTO_FIT)) {
      common.add("AUTOFIT");
    }
    if (manners.contains(Manner.GEOMETRIC)) {
      own.add("GEOMETRIC");
    }
  }

  private void writePointOfInterest(Scene point) {
    common.add(point.controls().isInitial() ? "POI INITIAL" : "POI");
    writeView(point.view(), point.caption());
    endLine();
    writeKept(point.commands());
  }

  private void writeView(Viewpoint view, ScriptText caption) {
    writeCoordinate("X", view.x(), Dimension.CAMERA_X);
    writeCoordinate("Y", view.y(), Dimension.CAMERA_Y);
    Zoom zoom = view.zoom();
    if (zoom != null && !isExpressible(zoom)) {
      common.add("ZOOM " + Zoom.near(zoom.log2() < 0 ? LEAST_ZOOM_LOG2 : MOST_ZOOM_LOG2));
    }
    if (zoom != null) {
      add("ZOOM " + zoom, isExpressible(zoom));
    }
    if (!caption.isEmpty()) {
      common.add(quoted(caption));
    }
  }

  private void writeCoordinate(String keyword, @Nullable BigDecimal onPlane, Dimension dimension) {
    if (onPlane != null) {
      BigDecimal number = inFile(onPlane, dimension);
      add(keyword + " " + number.toPlainString(), number.abs().doubleValue() <= gridCells / 2);
    }
  }

  /**
   * Each has a block of its own, so that a wrong one cannot take what follows for its arguments.
   */
  private void writeKept(List<String> commands) {
    for (String command : commands) {
      if (command.startsWith("T ")) {
        // It was out of order, and among the new waypoints it might not be.
        lines.add("Skipped in the script: " + command);
      } else {
        common.add(command);
        endLine();
      }
    }
  }

  private void add(String command, boolean isExpressible) {
    (isExpressible ? common : own).add(command);
  }

  private void endLine() {
    String line = (block(Blocks.START, common) + " " + block(Blocks.OWN_START, own)).strip();
    if (!line.isEmpty()) {
      lines.add(line);
    }
    common.clear();
    own.clear();
  }

  private BigDecimal inFile(BigDecimal onPlane, Dimension dimension) {
    return onPlane.subtract(dimension.originIn(origin));
  }

  private static String block(String start, List<String> commands) {
    return commands.isEmpty() ? "" : start + " " + String.join(" ", commands) + " " + Token.END;
  }

  private static String quoted(ScriptText text) {
    return '"' + text.written() + '"';
  }

  private static boolean isExpressible(Zoom zoom) {
    return zoom.isWithin(LEAST_ZOOM_LOG2, MOST_ZOOM_LOG2);
  }
}
