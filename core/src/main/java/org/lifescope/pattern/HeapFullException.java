package org.lifescope.pattern;

/** The program's {@link HeapGuard} has found the Java heap too full for more cells. */
public final class HeapFullException extends LimitException {
  private static final long serialVersionUID = 1L;

  HeapFullException() {
    super("out of memory: Java has " + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
  }
}
