package org.lifescope.platform;

import org.lifescope.analysis.Identifier;

/**
 * Hands out the Java heap. A window may use all of its shares at once, and a subcommand has one
 * engine. What no share takes is left for the open pattern, the picture and garbage.
 */
public record MemoryPlan(long heapBytes) {
  /** A crop's results soon go out of date, so a larger cap would only fill with garbage. */
  private static final long ENOUGH_FOR_CROPS_BYTES = 128L << 20;

  /** Returns the plan for this process. */
  public static MemoryPlan ofHeap() {
    return new MemoryPlan(Runtime.getRuntime().maxMemory());
  }

  /** Returns the cap of the engine that runs a window's pattern. */
  public long windowEngineBytes() {
    return percent(40);
  }

  /** Returns what a window's undo entries and checkpoints may hold. */
  public long historyBytes() {
    return percent(12);
  }

  /** Returns the cap of a window's identifying engine. Its checkpoints take a quarter more. */
  public long windowIdentifyBytes() {
    return Math.min(Identifier.ENOUGH_MEMORY_BYTES, percent(16));
  }

  /** Returns the cap of the engine that finds a window's active cells and busy places. */
  public long activityBytes() {
    return percent(5);
  }

  /** Returns the cap of the engine that fills a window's population graph. */
  public long graphBytes() {
    return percent(5);
  }

  /** Returns the cap of the engine that advances the crop around a window's view. */
  public long cropBytes() {
    return Math.min(ENOUGH_FOR_CROPS_BYTES, percent(2));
  }

  /** Returns the cap of a subcommand's engine, unless the user gives one. */
  public long subcommandEngineBytes() {
    return percent(50);
  }

  /** Returns the same for {@code identify}, whose checkpoints take a quarter more. */
  public long subcommandIdentifyBytes() {
    return Math.min(Identifier.ENOUGH_MEMORY_BYTES, subcommandEngineBytes());
  }

  /** Returns the most that live objects may take in all. */
  public long fullBytes() {
    return percent(85);
  }

  private long percent(int percent) {
    return heapBytes / 100 * percent;
  }
}
