package org.lifescope.navigation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.lifescope.raster.Camera;

/** The views before and after the present one, as a browser keeps its pages. */
final class ViewHistory {
  private static final int MAX_VIEWS = 100;

  private final Deque<Camera> earlier = new ArrayDeque<>();
  private final Deque<Camera> later = new ArrayDeque<>();

  /** Notes a view that is being left for a new one, which drops the later views. */
  void leave(Camera view) {
    if (!view.equals(earlier.peekLast())) {
      earlier.addLast(view);
    }
    if (earlier.size() > MAX_VIEWS) {
      earlier.removeFirst();
    }
    later.clear();
  }

  boolean hasEarlier() {
    return !earlier.isEmpty();
  }

  boolean hasLater() {
    return !later.isEmpty();
  }

  Optional<Camera> back(Camera present) {
    return swap(earlier, present, later);
  }

  Optional<Camera> forward(Camera present) {
    return swap(later, present, earlier);
  }

  void clear() {
    earlier.clear();
    later.clear();
  }

  private static Optional<Camera> swap(Deque<Camera> from, Camera present, Deque<Camera> to) {
    Optional<Camera> next = Optional.ofNullable(from.pollLast());
    next.ifPresent(unused -> to.addLast(present));
    return next;
  }
}
