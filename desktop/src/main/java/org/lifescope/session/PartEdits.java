package org.lifescope.session;

import java.math.BigInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.CarriedPart;
import org.lifescope.editing.Clip;
import org.lifescope.editing.PasteMode;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.session.Edits.Losses;
import org.lifescope.session.Timeline.Action;

/**
 * The edits that place, move or change a <i>part</i>: the floating cells, or else the selected
 * ones.
 *
 * <p>Cells that are being pasted or dragged are <i>floating</i>: they are shown, but are not yet in
 * the pattern. Once put down they are a {@link CarriedPart}.
 */
public final class PartEdits {
  /** Some cells, and the pattern without them. */
  record Part(Clip clip, Pattern beneath) {}

  private final Session session;
  private final Edits edits;
  private @Nullable Clip floating;
  private @Nullable Part lifted;

  PartEdits(Session session, Edits edits) {
    this.session = session;
    this.edits = edits;
  }

  /** Changes the floating cells, or else the selected ones, which stay selected. */
  public Losses changePart(Action action, UnaryOperator<Clip> change) {
    if (floating != null) {
      Clip changed = change.apply(floating);
      floating = changed.box().isEmpty() ? null : changed;
      return Losses.NONE;
    }
    Part part = selectedPart();
    return putDown(action, new Part(change.apply(part.clip), part.beneath), PasteMode.OR);
  }

  /** Changes all but the selected cells, which stay on top. */
  public Losses changeOutside(Action action, UnaryOperator<Pattern> change) {
    Part part = selectedPart();
    return putDown(action, new Part(part.clip, change.apply(part.beneath)), PasteMode.OR);
  }

  public @Nullable Clip floating() {
    return floating;
  }

  /** Returns the pattern without the part that is floating or carried, or null if none is. */
  @Nullable Pattern beneath() {
    Part part = floating != null ? lifted : carriedPart();
    if (timeline().present().lags()) {
      return null;
    }
    return part != null ? part.beneath : floating != null ? cells() : null;
  }

  /** Makes cells float, until {@link #place} or {@link #dropFloating}. */
  public void startFloating(Clip clip) {
    floating = clip;
    lifted = null;
  }

  public void dropFloating() {
    floating = null;
    lifted = null;
  }

  /** Puts any floating cells into the pattern with their handle on a cell, and selects them. */
  public Losses place(BigInteger x, BigInteger y, PasteMode mode) {
    Clip clip = floating;
    dropFloating();
    if (clip == null) {
      return Losses.NONE;
    }
    Clip placed = clip.moved(x.subtract(clip.handleX()), y.subtract(clip.handleY()));
    return putDown(new Action("paste"), new Part(placed, cells()), mode);
  }

  /** Makes a copy of the selected cells float, until {@link #move}. */
  public void lift() {
    lifted = selectedPart();
    floating = lifted.clip;
    session.abandonJumps();
  }

  /** Moves the selection with its cells. */
  public Losses move(BigInteger dx, BigInteger dy) {
    Part part = selectedPart();
    Clip clip = floating != null ? floating : part.clip;
    dropFloating();
    return putDown(new Action("move"), new Part(clip.moved(dx, dy), part.beneath), PasteMode.OR);
  }

  /** Moves a paste against the pointer, or else the selection with its cells. */
  public Losses nudge(BigInteger dx, BigInteger dy) {
    if (floating == null) {
      return move(dx, dy);
    }
    floating = floating.nudged(dx, dy);
    return Losses.NONE;
  }

  /** Places a paste, or else moves the selection, with the top-left corner of its box on a cell. */
  public Losses putAt(BigInteger left, BigInteger top, PasteMode mode) {
    Clip clip = floating;
    Box box = clip != null ? clip.box() : edits.selection().box();
    BigInteger dx = left.subtract(box.left());
    BigInteger dy = top.subtract(box.top());
    return clip != null
        ? place(clip.handleX().add(dx), clip.handleY().add(dy), mode)
        : move(dx, dy);
  }

  private Losses putDown(Action action, Part part, PasteMode mode) {
    Losses losses = edits.replace(action, part.clip.pastedInto(part.beneath, mode));
    timeline().select(part.clip.area());
    timeline()
        .carry(mode == PasteMode.OR ? new CarriedPart(part.clip, part.beneath, cells()) : null);
    return losses;
  }

  private @Nullable Part carriedPart() {
    CarriedPart carried = timeline().carried();
    return carried == null ? null : new Part(carried.clip(), carried.beneath());
  }

  /** Returns the carried part, or else the selected cells. */
  private Part selectedPart() {
    Pattern cells = cells();
    Part part = carriedPart();
    return part != null ? part : partOf(cells);
  }

  /** Returns the cells that look selected, which in a rectangle include those beneath a part. */
  Part shownPart() {
    return edits.selection().mask() != null ? selectedPart() : partOf(cells());
  }

  private Part partOf(Pattern cells) {
    return new Part(Clip.of(cells, edits.selection()), edits.selection().outside(cells));
  }

  private Pattern cells() {
    return session.now().pattern();
  }

  private Timeline timeline() {
    return session.timeline();
  }
}
