package org.lifescope.settings;

/** What scrolling over the plane does. With Ctrl held it zooms, whatever is chosen here. */
public enum Scrolling {
  /** A wheel zooms and a trackpad pans, as far as their events tell them apart. */
  BY_DEVICE,
  ZOOMS,
  PANS
}
