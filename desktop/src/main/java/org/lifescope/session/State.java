package org.lifescope.session;

import org.jspecify.annotations.Nullable;
import org.lifescope.editing.Clip;
import org.lifescope.editing.Selection;
import org.lifescope.graph.PopulationLog;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * A session at one instant. It is immutable, and its pattern's population and bounds are ready.
 *
 * @param documentNumber changes when a pattern is opened, upon which the camera is fitted
 * @param baseline the universe, as opened or edited, that this one follows from
 * @param unsaved whether there are edits that closing would lose; running alone makes none
 * @param floating cells that are being pasted or moved, and are not yet part of the pattern
 * @param beneath the pattern without the part that is floating or has just been moved, if there is
 *     one
 * @param playing whether an endless run is under way
 * @param changes the cells that the last step changed, or none if activity is not shown
 */
public record State(
    Document document,
    int documentNumber,
    Present present,
    Universe baseline,
    boolean unsaved,
    @Nullable Selection selection,
    @Nullable Clip floating,
    @Nullable Pattern beneath,
    boolean playing,
    Speed speed,
    Timeline.Outline timeline,
    PopulationLog populations,
    boolean showsActivity,
    Pattern changes) {
  /** Returns the document's name, with a star in front if there are unsaved edits. */
  public String title() {
    return (unsaved ? "*" : "") + document.name();
  }

  /** Returns the latest whole universe, which on a giant may lag behind the present. */
  public Universe universe() {
    return present.whole();
  }
}
