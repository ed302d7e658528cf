package org.lifescope.engine.kernel;

/** Conway's rule as one adder circuit. */
final class LifeKernel extends Kernel {
  @Override
  public Kernel fork() {
    return new LifeKernel();
  }

  @Override
  void next(long[] above, long[] middle, long[] below, int count, boolean odd) {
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
