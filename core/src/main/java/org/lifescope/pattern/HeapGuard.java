package org.lifescope.pattern;

import java.util.function.BooleanSupplier;

/**
 * Lets a program stop the library from filling the Java heap. Without a guard, Java may collect
 * garbage for minutes, and then fail in whichever thread happens to ask for memory.
 */
public final class HeapGuard {
  private static final int ADDITIONS_PER_CHECK = 1024;

  private static volatile BooleanSupplier isHeapFull = () -> false;

  private HeapGuard() {}

  /**
   * Sets the test that every thread makes now and then as it builds a pattern. Where the test
   * holds, the work ends with {@link HeapFullException}.
   */
  public static void install(BooleanSupplier test) {
    isHeapFull = test;
  }

  /**
   * Makes the test for about one call in a thousand. Call it for each small object that is kept.
   *
   * @param serial any number that differs from call to call, such as a count or a hash
   */
  public static void check(int serial) {
    if (Math.floorMod(serial + 1, ADDITIONS_PER_CHECK) == 0 && isHeapFull.getAsBoolean()) {
      throw new HeapFullException();
    }
  }
}
