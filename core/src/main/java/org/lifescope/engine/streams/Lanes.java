package org.lifescope.engine.streams;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The lanes that a rigid node's cells ever occupy, counted from its top-left cell, along each axis
 * on which it is rigid.
 *
 * <p>They are kept as sorted intervals. Two are joined only if no cell could pass between them
 * untouched, so that joining never changes what {@link #isClearOf} answers.
 */
final class Lanes {
  /** Starts with where each axis's intervals end. Each interval is then a first and a last lane. */
  private final long[] data;

  private final int hash;

  private Lanes(long[] data) {
    this.data = data;
    long mixed = 0;
    for (long value : data) {
      mixed = (mixed + value) * 0x9E3779B97F4A7C15L;
    }
    hash = (int) (mixed >>> 32);
  }

  private int start(Axis axis) {
    return axis.number == 0 ? Axis.COUNT : (int) data[axis.number - 1];
  }

  private int end(Axis axis) {
    return (int) data[axis.number];
  }

  /** Tells whether no lane of these is within reach of any of the others. */
  boolean isClearOf(Lanes other, Axis axis) {
    int i = start(axis);
    int j = other.start(axis);
    while (i < end(axis) && j < other.end(axis)) {
      if (data[i + 1] + axis.reach() < other.data[j]) {
        i += 2;
      } else if (other.data[j + 1] + axis.reach() < data[i]) {
        j += 2;
      } else {
        return false;
      }
    }
    return true;
  }

  /** Estimates the memory of these lanes, with their entry in a map. */
  int bytes() {
    return 120 + Long.BYTES * data.length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Lanes lanes && Arrays.equals(data, lanes.data);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Gathers lanes an axis at a time, in the order of the axes. It can be used again and again. */
  static final class Builder {
    /** A field of ships can have more lanes than memory holds, so beyond this it gives up. */
    private static final int MOST_INTERVALS = 256;

    private final long[] data = new long[Axis.COUNT * (1 + 2 * MOST_INTERVALS)];
    private long[] intervals = new long[4 * MOST_INTERVALS];
    private long[] merged = new long[intervals.length];
    private int size;
    private int end;
    private boolean overflowed;

    void start() {
      end = Axis.COUNT;
      size = 0;
      overflowed = false;
      Arrays.fill(data, 0, Axis.COUNT, end);
    }

    /** Starts an axis with the lanes whose bits are set, bit 0 being {@code firstLane}. */
    void addBits(Axis axis, long bits, long firstLane) {
      for (long rest = bits; rest != 0; rest &= rest - 1) {
        long lane = firstLane + Long.numberOfTrailingZeros(rest);
        size = append(intervals, size, lane, lane, axis);
      }
    }

    /** Adds the lanes of a part whose top-left cell is at (x, y). */
    void addPart(Axis axis, Lanes part, long x, long y) {
      long offset = axis.lane(x, y);
      long[] others = part.data;
      int count = 0;
      int i = 0;
      for (int j = part.start(axis), last = part.end(axis); i < size || j < last; ) {
        if (j == last || (i < size && intervals[i] <= others[j] + offset)) {
          count = append(merged, count, intervals[i], intervals[i + 1], axis);
          i += 2;
        } else {
          count = append(merged, count, others[j] + offset, others[j + 1] + offset, axis);
          j += 2;
        }
      }
      long[] old = intervals;
      intervals = merged;
      merged = old;
      overflowed |= count > 2 * MOST_INTERVALS;
      size = overflowed ? 0 : count;
    }

    void endAxis(Axis axis) {
      System.arraycopy(intervals, 0, data, end, size);
      end += size;
      size = 0;
      Arrays.fill(data, axis.number, Axis.COUNT, end);
    }

    /** Returns null if there were too many intervals. */
    @Nullable Lanes build() {
      return overflowed ? null : new Lanes(Arrays.copyOf(data, end));
    }

    private static int append(long[] to, int count, long first, long last, Axis axis) {
      if (count > 0 && first - to[count - 1] <= 2L * axis.reach() + 1) {
        to[count - 1] = Math.max(to[count - 1], last);
        return count;
      }
      to[count] = first;
      to[count + 1] = last;
      return count + 2;
    }
  }
}
