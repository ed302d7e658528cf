package org.lifescope.ui.kit;

/**
 * Tells a trackpad's scroll events from a wheel's, and puts both in points. GLFW names neither the
 * device nor the unit, so they are told from the amounts:
 *
 * <ul>
 *   <li>On macOS a trackpad sends a tenth of the points moved, on both axes at once. A wheel sends
 *       one event a notch, in 65,536ths of a line: 0.100006 for a slow notch, and more for fast
 *       ones.
 *   <li>On Windows a notch is 1, which a fine wheel divides into eighths. A touchpad sends any
 *       number of 120ths, one axis to an event.
 *   <li>On X11 every device sends whole notches, so a trackpad passes for a wheel.
 * </ul>
 *
 * <p>One amount may fit either device, so the guess is kept for a whole gesture, which is a series
 * of events with no pause in it.
 */
public final class ScrollReader {
  /** The distance that one notch of a wheel stands for. */
  public static final double POINTS_PER_NOTCH = 80;

  private static final double POINTS_PER_MAC_UNIT = 10;
  private static final double MAC_WHEEL_STEPS = 65_536;
  private static final double FINE_WHEEL_STEPS = 8;
  private static final long PAUSE_NANOS = 200_000_000;

  /**
   * One event, as a distance in points to the right and down through the content.
   *
   * @param startsGesture whether a pause came before it
   */
  public record Scroll(double right, double down, boolean trackpad, boolean startsGesture) {}

  private final boolean mac;
  private boolean started;
  private long lastNanos;
  private boolean trackpad;

  public ScrollReader(boolean mac) {
    this.mac = mac;
  }

  /** Reads the amounts of the next event, as LibGDX reports them, and the time at which it came. */
  public Scroll read(float right, float down, long nanos) {
    boolean startsGesture = !started || nanos - lastNanos > PAUSE_NANOS;
    started = true;
    lastNanos = nanos;
    if (startsGesture) {
      // On macOS halves fit both devices, but a wheel begins with a slow notch.
      trackpad = mac && isWhole(2.0 * (right + down));
    }
    trackpad |= !fitsWheel(right, down);
    return new Scroll(points(right), points(down), trackpad, startsGesture);
  }

  private boolean fitsWheel(float right, float down) {
    return (right == 0 || down == 0)
        && isWhole((right + down) * (mac ? MAC_WHEEL_STEPS : FINE_WHEEL_STEPS));
  }

  private double points(float amount) {
    if (!mac) {
      return amount * POINTS_PER_NOTCH;
    }
    return trackpad ? amount * POINTS_PER_MAC_UNIT : Math.signum(amount) * POINTS_PER_NOTCH;
  }

  private static boolean isWhole(double number) {
    return number == Math.rint(number);
  }
}
