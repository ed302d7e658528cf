package org.lifescope.ui.input;

import org.lifescope.navigation.Viewport;
import org.lifescope.settings.Scrolling;
import org.lifescope.ui.kit.ScrollReader;
import org.lifescope.ui.kit.ScrollReader.Scroll;

/**
 * Pans or zooms the view as the user scrolls. The start of a gesture decides which, so neither a
 * slanting swipe nor letting go of Ctrl while a trackpad coasts turns one into the other.
 */
final class PlaneScroller {
  private static final double POINTS_PER_DOUBLING = 2 * ScrollReader.POINTS_PER_NOTCH;

  private final Viewport view;
  private final double pixelsPerPoint;
  private boolean beganWithControl;
  private boolean beganSideways;

  PlaneScroller(Viewport view, double pixelsPerPoint) {
    this.view = view;
    this.pixelsPerPoint = pixelsPerPoint;
  }

  /**
   * Handles one event with the pointer at a pixel of the view. A wheel's notches are eased, and a
   * trackpad is followed at once.
   */
  void scroll(Scroll scroll, double x, double y, boolean control, Scrolling preference) {
    if (scroll.startsGesture()) {
      beganWithControl = control;
      beganSideways = Math.abs(scroll.right()) > Math.abs(scroll.down());
    }
    if (!zooms(scroll, preference)) {
      double dx = -scroll.right() * pixelsPerPoint;
      double dy = -scroll.down() * pixelsPerPoint;
      if (scroll.trackpad()) {
        view.pan(dx, dy);
      } else {
        view.glide(dx, dy);
      }
    } else if (scroll.down() != 0) {
      double doublings = -scroll.down() / POINTS_PER_DOUBLING;
      if (scroll.trackpad()) {
        view.zoomAtOnce(x, y, doublings);
      } else {
        view.zoomAt(x, y, doublings);
      }
    }
  }

  private boolean zooms(Scroll scroll, Scrolling preference) {
    return beganWithControl
        || switch (preference) {
          case BY_DEVICE -> !scroll.trackpad() && !beganSideways;
          case ZOOMS -> !beganSideways;
          case PANS -> false;
        };
  }
}
