package org.lifescope.engine.streams;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.lifescope.engine.store.TableFullException;

/** Numbers the distinct {@link Lanes}, within a memory cap. Any thread may call. */
final class LaneSets {
  private static final int FIRST_CAPACITY = 1 << 8;

  private final long capBytes;
  private final Map<Lanes, Integer> numbers = new ConcurrentHashMap<>();
  private volatile Lanes[] byNumber = new Lanes[FIRST_CAPACITY];
  private long bytes;

  LaneSets(long capBytes) {
    this.capBytes = capBytes;
  }

  /** Returns a number from 0 up, or throws {@link TableFullException}. */
  int numberOf(Lanes lanes) {
    Integer number = numbers.get(lanes);
    return number != null ? number : add(lanes);
  }

  Lanes get(int number) {
    return byNumber[number];
  }

  synchronized boolean isFull() {
    return bytes > capBytes;
  }

  /** Makes every number void. No other thread may be at work. */
  synchronized void clear() {
    numbers.clear();
    byNumber = new Lanes[FIRST_CAPACITY];
    bytes = 0;
  }

  private synchronized int add(Lanes lanes) {
    Integer known = numbers.get(lanes);
    if (known != null) {
      return known;
    }
    if (isFull()) {
      throw new TableFullException();
    }
    int number = numbers.size();
    Lanes[] all = number < byNumber.length ? byNumber : Arrays.copyOf(byNumber, 2 * number);
    all[number] = lanes;
    byNumber = all;
    numbers.put(lanes, number);
    bytes += lanes.bytes();
    return number;
  }
}
