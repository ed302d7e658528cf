package org.lifescope.film.files;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifescope.overlay.Colours;

/**
 * At most 256 colours for a frame of a GIF. A frame that has no more keeps them exactly. Otherwise
 * the commonest comes first, and then always the colour whose pixels are the worst served so far.
 */
final class ColourTable {
  private static final int MOST_COLOURS = 256;
  private static final int LEAST_BITS = 2;
  private static final int RECENT_BITS = 15;

  private final List<Integer> table = new ArrayList<>();
  private final Map<Integer, Shade> shades = new LinkedHashMap<>();

  /**
   * Spares the map nearly every lookup, each of which would box its key. A colour's place is its
   * hash.
   */
  private final @Nullable Shade[] recent = new Shade[1 << RECENT_BITS];

  /** One colour of the frame, and the entry that is nearest to it. */
  private static final class Shade {
    final int colour;
    long pixels;
    int index;
    long error = Integer.MAX_VALUE;

    Shade(int colour) {
      this.colour = colour;
    }

    /**
     * The root gives a rare colour, such as a label's, a chance beside the many shades of a haze.
     */
    double harm() {
      return error * Math.sqrt((double) pixels);
    }
  }

  ColourTable(int[] pixels) {
    for (int start = 0, end; start < pixels.length; start = end) {
      end = endOfRun(pixels, start);
      shadeOf(pixels[start]).pixels += end - start;
    }
    Shade[] all = shades.values().toArray(Shade[]::new);
    for (Shade next = Collections.max(shades.values(), Comparator.comparingDouble(Shade::harm));
        next.error > 0 && table.size() < MOST_COLOURS; ) {
      next = add(next, all);
    }
  }

  /** Returns the bits of an index. */
  int bits() {
    return Math.max(LEAST_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(table.size() - 1));
  }

  /** Returns red, green and blue for every possible index. */
  byte[] bytes() {
    int[] colours = table.stream().mapToInt(Integer::intValue).toArray();
    return Colours.bytesOf(Arrays.copyOf(colours, 1 << bits()));
  }

  byte[] indicesOf(int[] pixels) {
    byte[] indices = new byte[pixels.length];
    for (int start = 0, end; start < pixels.length; start = end) {
      end = endOfRun(pixels, start);
      Arrays.fill(indices, start, end, (byte) shadeOf(pixels[start]).index);
    }
    return indices;
  }

  /** Adds a shade to the table, and returns the one that is then the worst served. */
  private Shade add(Shade added, Shade[] all) {
    Shade worst = added;
    for (Shade shade : all) {
      long error = squaredDistance(shade.colour, added.colour);
      if (error < shade.error) {
        shade.error = error;
        shade.index = table.size();
      }
    }
    for (Shade shade : all) {
      worst = shade.harm() > worst.harm() ? shade : worst;
    }
    table.add(added.colour);
    return worst;
  }

  private Shade shadeOf(int colour) {
    int place = (colour * 0x9E3779B1) >>> (Integer.SIZE - RECENT_BITS);
    Shade shade = recent[place];
    if (shade == null || shade.colour != colour) {
      shade = shades.computeIfAbsent(colour, Shade::new);
      recent[place] = shade;
    }
    return shade;
  }

  private static int endOfRun(int[] pixels, int start) {
    int end = start + 1;
    while (end < pixels.length && pixels[end] == pixels[start]) {
      end++;
    }
    return end;
  }

  private static int squaredDistance(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int difference = (one >> shift & 0xFF) - (other >> shift & 0xFF);
      sum += difference * difference;
    }
    return sum;
  }
}
