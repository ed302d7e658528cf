package org.lifescope.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.overlay.ArrowFigure;
import org.lifescope.overlay.Colours;
import org.lifescope.overlay.Figure;
import org.lifescope.overlay.Figure.Ink;
import org.lifescope.overlay.Segment;
import org.lifescope.overlay.TextFigure;
import org.lifescope.overlay.Typeface;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.script.Annotation;
import org.lifescope.script.Modifier;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Style;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.text.Numbers;

/** Works out where a script's labels, arrows and captions are in one view, and how they look. */
public final class Figures {
  public static final double LABEL_POINTS = 18;
  public static final double ARROW_POINTS = 2;
  public static final double ARROW_HEAD = 0.2;

  // Text fades away as it becomes too small to read.
  private static final double UNREADABLE_PIXELS = 4;
  private static final double READABLE_PIXELS = 7;

  private static final double TEXT_CONTRAST = 4.5;
  private static final int LIGHT_INK = 0xf0ffff;
  private static final int DARK_INK = 0x10141c;

  // A caption's size is a share of the view's height, unless that would be too small.
  private static final double CAPTION_SHARE = 1 / 28.0;
  private static final double LEAST_CAPTION_POINTS = 13;

  private final ScriptedDescription about;
  private final Universe universe;
  private final Camera camera;
  private final Theme theme;
  private final double pointPixels;
  private final double cellPixels;

  /** The scale as the script counts it, in points. */
  private final double scaleLog2;

  private final BigInteger generation;
  private final Map<Integer, Integer> legibleColours = new HashMap<>();

  /** A script's zooms and sizes are in points, each of which has {@code pointPixels}. */
  public Figures(
      ScriptedDescription about,
      Universe universe,
      Camera camera,
      Theme theme,
      double pointPixels) {
    this.about = about;
    this.universe = universe;
    this.camera = camera.alignedToPixels();
    this.theme = theme;
    this.pointPixels = pointPixels;
    cellPixels = Math.pow(2, camera.scaleLog2());
    scaleLog2 = camera.scaleLog2() - Math.log(pointPixels) / Math.log(2);
    generation = universe.generation().subtract(about.start());
  }

  /** Returns the labels and arrows that show, the topmost last. */
  public List<Figure> annotations() {
    return about.script().annotations().stream()
        .flatMap(each -> Stream.ofNullable(of(each)))
        .toList();
  }

  /** Returns null for an annotation that does not show in this view. */
  public @Nullable Figure of(Annotation annotation) {
    PlanePoint moved = annotation.movedBy(generation, about.script().track());
    PlanePoint point = annotation.point().plus(moved);
    double x = point.pixelX(camera) + cellPixels / 2;
    double y = point.pixelY(camera) + cellPixels / 2;
    double cells =
        new Segment(x, y, camera.width() / 2.0, camera.height() / 2.0).length() / cellPixels;
    double opacity = annotation.opacity(scaleLog2, generation, cells);
    if (opacity == 0) {
      return null;
    }
    Style style = annotation.style();
    double pixels =
        pointPixels
            * (style.isFixed(Modifier.SIZE)
                ? 1
                : Math.pow(2, scaleLog2 - annotation.zoom().log2()));
    double angle = Math.toRadians(style.number(Modifier.ANGLE, 0, 0));
    if (annotation.tip() == null) {
      return label(
          annotation, x, y, pixels * style.number(Modifier.SIZE, 0, LABEL_POINTS), angle, opacity);
    }
    PlanePoint tip = annotation.tip().plus(moved);
    double dx = tip.pixelX(camera) + cellPixels / 2 - x;
    double dy = tip.pixelY(camera) + cellPixels / 2 - y;
    Segment shaft =
        new Segment(
            x,
            y,
            x + dx * Math.cos(angle) - dy * Math.sin(angle),
            y + dx * Math.sin(angle) + dy * Math.cos(angle));
    double width = Math.min(camera.height(), pixels * style.number(Modifier.SIZE, 0, ARROW_POINTS));
    return new ArrowFigure(
        shaft, width, style.number(Modifier.SIZE, 1, ARROW_HEAD), ink(style.colour(), opacity));
  }

  /**
   * Returns a caption at the foot of the view, broken into lines that fit, or nothing if it is
   * empty.
   */
  public List<Figure> caption(ScriptText text, double opacity) {
    if (text.isEmpty() || opacity == 0) {
      return List.of();
    }
    double size =
        Math.max(
            LEAST_CAPTION_POINTS * pointPixels,
            Math.min(camera.height(), camera.width() * 0.75) * CAPTION_SHARE);
    List<String> lines =
        text.lines(this::valueOf).stream()
            .flatMap(line -> wrapped(line, camera.width() / size - 2).stream())
            .toList();
    double top = camera.height() - size * (0.4 + TextFigure.LINE_PITCH * lines.size());
    return List.of(new TextFigure(lines, camera.width() / 2.0, top, size, 0, ink(null, opacity)));
  }

  /**
   * Returns the colour in which text or an arrow is drawn, given its own or null for the default.
   */
  private static int legible(@Nullable Integer colour, Theme theme) {
    int plain = Colours.isLight(theme.background()) ? DARK_INK : LIGHT_INK;
    return Colours.withContrast(colour == null ? plain : colour, theme.background(), TEXT_CONTRAST);
  }

  private @Nullable Figure label(
      Annotation label, double x, double y, double size, double angle, double opacity) {
    // No character is much wider than the size, and few values are longer than the view is wide.
    double reach =
        size * label.text().written().length()
            + camera.width() * (label.text().written().contains("#") ? 1 : 0);
    boolean mayShow =
        x > -reach && x < camera.width() + reach && y > -reach && y < camera.height() + reach;
    double readable =
        Math.min(1, (size - UNREADABLE_PIXELS) / (READABLE_PIXELS - UNREADABLE_PIXELS));
    return mayShow && readable > 0
        ? new TextFigure(
            label.text().lines(this::valueOf),
            x,
            y,
            size,
            angle,
            ink(label.style().colour(), opacity * readable))
        : null;
  }

  private Ink ink(@Nullable Integer colour, double opacity) {
    return new Ink(
        legibleColours.computeIfAbsent(colour == null ? -1 : colour, key -> legible(colour, theme)),
        theme.background(),
        opacity);
  }

  private @Nullable String valueOf(char letter) {
    return switch (letter) {
      case 'N' -> about.name();
      case 'O' -> about.author();
      case 'R' -> universe.rule().toString();
      case 'G' -> Numbers.brief(universe.generation());
      case 'P' -> Numbers.brief(universe.pattern().population());
      default -> null;
    };
  }

  /** Breaks a line between words. The room is a multiple of the font's height. */
  private static List<String> wrapped(String line, double room) {
    List<String> lines = new ArrayList<>();
    String last = "";
    for (String word : line.split(" ", -1)) {
      String longer = last.isEmpty() ? word : last + " " + word;
      boolean fits = last.isEmpty() || Typeface.widthOf(longer) <= room;
      if (!fits) {
        lines.add(last);
      }
      last = fits ? longer : word;
    }
    lines.add(last);
    return lines;
  }
}
