package org.lifescope.cli;

import java.math.BigDecimal;
import java.util.List;
import org.lifescope.format.Counts;
import org.lifescope.pattern.LimitException;
import org.lifescope.picture.Theme;
import org.lifescope.raster.Camera;
import org.lifescope.script.Fraction;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.Viewpoint;
import org.lifescope.script.Zoom;

/**
 * The options that {@code render} and {@code animate} share: --size, --centre, --zoom and --theme.
 */
record PictureOptions(Arguments.Dimensions size, Viewpoint view, Theme theme) {
  private static final String DEFAULT_SIZE = "1920x1080";

  static void describe(Syntax syntax) {
    syntax.size("In pixels. Default: " + DEFAULT_SIZE + ".", /* required= */ false);
    syntax.option("--centre", "X,Y", "The cell in the middle. Default: the middle of the pattern.");
    syntax.option(
        "--zoom", "PIXELS", "The side of a cell, such as 6 or 1/1024. Default: the pattern fits.");
    syntax.choice("--theme", "NAME", themeNames(), "the first");
  }

  static PictureOptions read(Arguments arguments) {
    PlanePoint centre = arguments.has("--centre") ? centre(arguments) : null;
    Viewpoint view =
        new Viewpoint(
            centre == null ? null : centre.x(),
            centre == null ? null : centre.y(),
            arguments.has("--zoom") ? zoom(arguments) : null);
    return new PictureOptions(
        arguments.size(DEFAULT_SIZE),
        view,
        Theme.all().get(themeNames().indexOf(arguments.choice("--theme", themeNames()))));
  }

  private static PlanePoint centre(Arguments arguments) {
    String[] parts = arguments.text("--centre", "").split(",", -1);
    try {
      if (parts.length == 2) {
        return new PlanePoint(number(parts[0]), number(parts[1])).middleOfCell();
      }
    } catch (NumberFormatException e) {
      // It is refused below, like any other text that is not a cell.
    }
    throw arguments.malformed("--centre", "a cell such as 100,-20, with just one comma");
  }

  private static Zoom zoom(Arguments arguments) {
    String[] parts = arguments.text("--zoom", "").split("/", -1);
    try {
      BigDecimal pixels = number(parts[0]);
      BigDecimal cells = parts.length == 2 ? number(parts[1]) : BigDecimal.ONE;
      if (parts.length <= 2 && pixels.signum() > 0 && cells.signum() > 0) {
        Zoom zoom = Zoom.of(new Fraction(pixels, cells));
        if (zoom == null) {
          throw new LimitException(
              "the zoom is beyond the limits of 1/2^"
                  + (int) -Camera.MIN_SCALE_LOG2
                  + " and "
                  + (1 << (int) Camera.MAX_SCALE_LOG2)
                  + " pixels a cell");
        }
        return zoom;
      }
    } catch (NumberFormatException e) {
      // It is refused below, like any other text that is not a zoom.
    }
    throw arguments.malformed("--zoom", "a number of pixels such as 6, 0.5 or 1/1024");
  }

  /** Reads a decimal number, or a whole one in any notation of {@link Counts}. */
  private static BigDecimal number(String text) {
    Fraction decimal = text.contains("/") ? null : Fraction.parse(text.strip());
    if (decimal == null && text.contains(",")) {
      throw new NumberFormatException("a comma could be a decimal point");
    }
    return decimal != null ? decimal.value() : new BigDecimal(Counts.parseSigned(text));
  }

  private static List<String> themeNames() {
    return Theme.all().stream().map(theme -> Arguments.asWord(theme.name())).toList();
  }
}
