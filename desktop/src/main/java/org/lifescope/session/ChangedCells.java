package org.lifescope.session;

import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/** The cells that differ between the last two universes shown. It is idle until turned on. */
final class ChangedCells {
  private boolean on;
  private Universe shown;
  private Pattern before;
  private @Nullable Pattern changes;

  ChangedCells(Universe first) {
    shown = first;
    before = first.pattern();
  }

  boolean isOn() {
    return on;
  }

  void toggle() {
    on = !on;
  }

  void restart(Universe first) {
    shown = first;
    before = first.pattern();
    changes = null;
  }

  Pattern upTo(Universe now) {
    if (now != shown) {
      before = shown.pattern();
      shown = now;
      changes = null;
    }
    if (on && changes == null) {
      // If the comparison runs out of memory, this keeps it from being tried for ever.
      changes = Pattern.empty();
      changes = before.xor(now.pattern());
    }
    return on && changes != null ? changes : Pattern.empty();
  }
}
