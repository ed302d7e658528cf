package org.lifescope.engine.kernel;

import static org.lifescope.engine.kernel.GateLoops.majority;

/** Conway's rule, written out as one loop: about twice as fast as a general circuit. */
final class LifeKernel extends Kernel {
  LifeKernel() {
    super(BELOW + 1);
  }

  @Override
  void next(long[][] arrays, int count, boolean odd) {
    long[] above = arrays[ABOVE];
    long[] middle = arrays[MIDDLE];
    long[] below = arrays[BELOW];
    for (int i = 0; i < count; i++) {
      long up = above[i];
      long self = middle[i];
      long down = below[i];
      // Each column's sum in two bits, then those of the columns on either side added to it.
      long low = up ^ down ^ self;
      long high = majority(up, down, self);
      long ones = (low << 1) ^ (low >>> 1) ^ (up ^ down);
      long carry = majority(low << 1, low >>> 1, up ^ down);
      long twos = (high << 1) ^ (high >>> 1) ^ (up & down);
      long fours = majority(high << 1, high >>> 1, up & down);
      above[i] = (ones | self) & (carry ^ twos) & ~fours;
    }
  }
}
