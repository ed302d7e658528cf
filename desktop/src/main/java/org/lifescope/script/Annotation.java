package org.lifescope.script;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.graph.Proportions;

/**
 * A label or an arrow. Whole numbers in its points name the middle of a cell.
 *
 * @param point the middle of a label's first line, or an arrow's tail
 * @param tip where an arrow points, or null for a label
 * @param zoom at which it has its own size
 * @param isFixed whether it stays behind when the script's camera tracks
 * @param skipped the commands for annotations that came just before it and were not understood
 */
public record Annotation(
    PlanePoint point,
    @Nullable PlanePoint tip,
    ScriptText text,
    Zoom zoom,
    boolean isFixed,
    Style style,
    List<String> skipped) {
  /** By default it shows for this many doublings of the zoom each way. */
  private static final double VISIBLE_DOUBLINGS = 2;

  /** It fades across this share of a range, at each end. */
  private static final double FADING_SHARE = 0.25;

  /** Returns its keyword, LABEL or ARROW. */
  public String kind() {
    return tip == null ? "LABEL" : "ARROW";
  }

  public Annotation at(PlanePoint newPoint, @Nullable PlanePoint newTip) {
    return new Annotation(newPoint, newTip, text, zoom, isFixed, style, skipped);
  }

  public Annotation with(ScriptText newText, Style newStyle) {
    return new Annotation(point, tip, newText, zoom, isFixed, newStyle, skipped);
  }

  /** Returns how far it has moved by a generation of the script, whose camera may track. */
  public PlanePoint movedBy(BigInteger generation, @Nullable Drift track) {
    Drift own = style.drift();
    PlanePoint moved =
        own == null ? PlanePoint.ORIGIN : own.after(generation.subtract(style.firstGeneration()));
    return track == null || isFixed ? moved : moved.plus(track.after(generation));
  }

  /** Does for one annotation what {@link Script#driftedBy} does. */
  Annotation driftedBy(BigInteger generations, BigInteger shift, @Nullable Drift track) {
    Drift own = style.drift();
    PlanePoint byItself =
        own == null
            ? PlanePoint.ORIGIN
            : own.after(style.hasPeriod() ? generations.subtract(shift) : generations);
    PlanePoint way = track == null || isFixed ? byItself : byItself.plus(track.after(generations));
    return at(point.plus(way), tip == null ? null : tip.plus(way));
  }

  /** Returns how strongly it shows, from 0 to 1, at some cells from the view's centre. */
  public double opacity(double scaleLog2, BigInteger generation, double distance) {
    double reach = style.number(Modifier.VIEWDIST, 0, Double.NaN);
    double near = Double.isNaN(reach) ? 1 : ramp(reach - distance, reach * FADING_SHARE);
    return near == 0
        ? 0
        : near
            * style.number(Modifier.ALPHA, 0, 1)
            * opacityAtScale(scaleLog2)
            * opacityIn(generation);
  }

  /** Returns the scale nearest to its own zoom at which it shows in full. */
  public double bestScaleLog2() {
    double margin = (endLog2(1) - endLog2(0)) * FADING_SHARE;
    return Math.max(endLog2(0) + margin, Math.min(endLog2(1) - margin, zoom.log2()));
  }

  private double opacityAtScale(double scaleLog2) {
    double least = endLog2(0);
    double most = endLog2(1);
    return ramp(Math.min(scaleLog2 - least, most - scaleLog2), (most - least) * FADING_SHARE);
  }

  /** Returns the farthest scale at which it shows for end 0, and the closest for end 1. */
  private double endLog2(int end) {
    List<Fraction> range = style.numbers(Modifier.ZOOMRANGE);
    return range.isEmpty()
        ? zoom.log2() + (2 * end - 1) * VISIBLE_DOUBLINGS
        : range.get(end).zoomLog2();
  }

  private double opacityIn(BigInteger generation) {
    List<Fraction> period = style.numbers(Modifier.T);
    if (period.isEmpty()) {
      return 1;
    }
    BigInteger last = period.get(1).value().toBigInteger();
    BigInteger inside = generation.subtract(style.firstGeneration()).min(last.subtract(generation));
    BigInteger fade = period.get(2).value().toBigInteger();
    return Proportions.share(inside.add(BigInteger.ONE), BigInteger.ZERO, fade.add(BigInteger.ONE));
  }

  /** Rises from 0 to 1 as a depth inside a range goes from 0 to a length. */
  private static double ramp(double depth, double length) {
    return depth < 0 ? 0 : depth >= length ? 1 : depth / length;
  }
}
