package org.lifescope.overlay;

/**
 * Arithmetic on colours that are written 0xRRGGBB. Contrasts are ratios of luminance, from 1 to 21,
 * as in the WCAG.
 */
public final class Colours {
  private static final int WHITE = 0xFFFFFF;

  /** Against this luminance, black and white have the same contrast. */
  private static final double MIDDLE_LUMINANCE = 0.179;

  private Colours() {}

  public static int mix(int from, int to, double share) {
    if (from == to) {
      return from;
    }
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = from >> shift & 255;
      mixed |= (int) (start + ((to >> shift & 255) - start) * share + 0.5) << shift;
    }
    return mixed;
  }

  public static double contrast(int one, int other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  /** Moves a colour away from a background, until it has a contrast or can have no more. */
  public static int withContrast(int colour, int background, double wanted) {
    int extreme = isLight(background) ? 0 : WHITE;
    int moved = colour;
    for (int percent = 1; percent <= 100 && contrast(moved, background) < wanted; percent++) {
      moved = mix(colour, extreme, percent / 100.0);
    }
    return moved;
  }

  /** Returns three bytes for each colour: red, green and blue. */
  public static byte[] bytesOf(int[] colours) {
    byte[] bytes = new byte[3 * colours.length];
    for (int i = 0; i < colours.length; i++) {
      bytes[3 * i] = (byte) (colours[i] >> 16);
      bytes[3 * i + 1] = (byte) (colours[i] >> 8);
      bytes[3 * i + 2] = (byte) colours[i];
    }
    return bytes;
  }

  public static boolean isLight(int colour) {
    return luminance(colour) > MIDDLE_LUMINANCE;
  }

  private static double luminance(int colour) {
    return 0.2126 * linear(colour >> 16)
        + 0.7152 * linear(colour >> 8 & 0xFF)
        + 0.0722 * linear(colour & 0xFF);
  }

  private static double linear(int channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
  }
}
