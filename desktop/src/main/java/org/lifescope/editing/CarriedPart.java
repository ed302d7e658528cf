package org.lifescope.editing;

import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;

/**
 * A part that has just been placed or moved, with what lies beneath it. Moving it on across other
 * cells therefore neither takes nor erases them.
 *
 * @param result the pattern as the part left it
 */
public record CarriedPart(Clip clip, Pattern beneath, Pattern result) {
  /** Tells whether the pattern and the selection are still as the part left them. */
  public boolean isHeldIn(Pattern pattern, @Nullable Selection selection) {
    return result.equals(pattern) && clip.area().equals(selection);
  }
}
