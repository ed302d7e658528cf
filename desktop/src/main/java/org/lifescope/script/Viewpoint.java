package org.lifescope.script;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.lifescope.raster.Camera;

/** The centre and the zoom of a view. A part that is null is left as the camera has it. */
public record Viewpoint(@Nullable BigDecimal x, @Nullable BigDecimal y, @Nullable Zoom zoom) {
  public static final Viewpoint NONE = new Viewpoint(null, null, null);

  /** Makes equal views equal, however they were written. */
  public Viewpoint {
    x = x == null ? null : PlanePoint.plain(x);
    y = y == null ? null : PlanePoint.plain(y);
  }

  public static Viewpoint of(Camera camera) {
    return at(PlanePoint.centreOf(camera), Zoom.near(camera.scaleLog2()));
  }

  public static Viewpoint at(PlanePoint centre, Zoom zoom) {
    return new Viewpoint(centre.x(), centre.y(), zoom);
  }

  /** Fills the parts that this one lacks from another. */
  public Viewpoint orElse(Viewpoint other) {
    return new Viewpoint(
        x != null ? x : other.x, y != null ? y : other.y, zoom != null ? zoom : other.zoom);
  }

  public Camera applyTo(Camera camera) {
    PlanePoint own = PlanePoint.centreOf(camera);
    Camera moved =
        x == null && y == null
            ? camera
            : new PlanePoint(x != null ? x : own.x(), y != null ? y : own.y()).centre(camera);
    return zoom == null ? moved : moved.withScaleLog2(zoom.log2());
  }
}
