package org.lifescope.session;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Crop;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;

/**
 * The generation that a timeline is at. On a giant, a crop around the view may have got there while
 * the whole universe still <i>lags</i> at an earlier one.
 *
 * @param whole the latest whole universe that is not after the present
 * @param crop the present generation around the view, or null unless the whole universe lags
 */
public record Present(Universe whole, @Nullable Crop crop) {
  /** Drops a crop that the whole universe has caught up with. */
  public Present(Universe whole, @Nullable Crop crop) {
    this.whole = whole;
    this.crop = crop == null || crop.generation().equals(whole.generation()) ? null : crop;
  }

  static Present of(Universe whole) {
    return new Present(whole, null);
  }

  public BigInteger generation() {
    return latest().generation();
  }

  public boolean lags() {
    return crop != null;
  }

  /** Tells whether the present generation is known throughout a box. */
  public boolean covers(Box box) {
    return crop == null || crop.covers(box);
  }

  /** Returns the latest generation that is known throughout a box. It is exact only there. */
  public Universe seenIn(Box box) {
    return covers(box) ? latest() : whole;
  }

  /** Returns the present generation, which is exact only in the crop's box if there is a crop. */
  Universe latest() {
    return crop == null ? whole : crop.universe();
  }
}
