package org.lifescope.session;

import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Crop;
import org.lifescope.pattern.Pattern;

/** The cells that differ between the last two moments shown. It is idle until turned on. */
final class ChangedCells {
  private boolean on;
  private Present shown;
  private Present before;
  private @Nullable Pattern changes;

  ChangedCells(Present first) {
    shown = first;
    before = first;
  }

  boolean isOn() {
    return on;
  }

  void toggle() {
    on = !on;
  }

  void restart(Present first) {
    shown = first;
    before = first;
    changes = null;
  }

  Pattern upTo(Present now) {
    if (!now.equals(shown)) {
      // A new crop of the same generation, or the whole universe catching up, changes no cell.
      boolean isSameMoment = shown.lags() && now.generation().equals(shown.generation());
      before = isSameMoment ? before : shown;
      shown = now;
      changes = null;
    }
    if (on && changes == null) {
      // If the comparison runs out of memory, this keeps it from being tried for ever.
      changes = Pattern.empty();
      changes = whereExact(before, whereExact(now, cellsOf(before).xor(cellsOf(now))));
    }
    return on && changes != null ? changes : Pattern.empty();
  }

  private static Pattern cellsOf(Present present) {
    return present.latest().pattern();
  }

  private static Pattern whereExact(Present present, Pattern cells) {
    Crop crop = present.crop();
    return crop == null ? cells : cells.crop(crop.exact());
  }
}
