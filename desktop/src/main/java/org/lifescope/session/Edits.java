package org.lifescope.session;

import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.CarriedPart;
import org.lifescope.editing.Clip;
import org.lifescope.editing.GridFit;
import org.lifescope.editing.PasteMode;
import org.lifescope.editing.RuleChange;
import org.lifescope.editing.Selection;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Timeline.Action;

/**
 * The changes that can be made to a session's cells. One that changes cells abandons the jump under
 * way, and can be undone. Selecting and copying do neither. Those that work on the selection throw
 * {@link NoSelectionException} if there is none.
 *
 * <p>Cells that are being pasted or dragged are <i>floating</i>: they are shown, but are not yet
 * part of the pattern. Once put down they are a {@link CarriedPart}.
 */
public final class Edits {
  /**
   * What an edit lost, which the user should be told.
   *
   * @param cellsLeftOut counts the cells that fell beyond a bounded grid
   * @param replacedEdits the later generations whose edits this one has replaced
   */
  public record Losses(BigInteger cellsLeftOut, List<BigInteger> replacedEdits) {
    private static final Losses NONE = new Losses(BigInteger.ZERO, List.of());
  }

  /** Some cells, and the pattern without them. */
  private record Part(Clip clip, Pattern beneath) {}

  private final Session session;
  private @Nullable Clip floating;
  private @Nullable Part lifted;

  Edits(Session session) {
    this.session = session;
  }

  public void undo() {
    session.abandonJumps();
    dropFloating();
    timeline().undo();
  }

  public void redo() {
    session.abandonJumps();
    dropFloating();
    timeline().redo();
  }

  public void selectAll() {
    timeline().select(Selection.of(cells().bounds()));
  }

  public void shrinkSelection() {
    timeline().select(Selection.of(selection().inside(cells()).bounds()));
  }

  public Losses clearInside() {
    return clear(new Action("clear"));
  }

  public Losses clearOutside() {
    return replace(new Action("clear outside"), selection().inside(cells()));
  }

  /** Replaces the selection with random cells, of which a share from 0 to 1 is in a state. */
  public Losses randomFill(double density, long seed, int state) {
    Box box = selection().box();
    Pattern soup = Soup.ofDensity(box.width(), box.height(), density, seed).pattern();
    Pattern fill = soup.mapStates(unused -> state).translate(box.left(), box.top());
    return replace(
        new Action("random fill"), selection().outside(cells()).union(selection().inside(fill)));
  }

  /** Turns or flips the floating cells, or else the selection, or else the whole pattern. */
  public Losses transform(Symmetry symmetry) {
    Action action = new Action(isFlip(symmetry) ? "flip" : "rotate");
    if (floating != null || timeline().selection() != null) {
      return changePart(action, clip -> clip.turned(symmetry));
    }
    return cells().isEmpty() ? Losses.NONE : replace(action, copy().turned(symmetry).cells());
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

  public Losses changeAll(Action action, UnaryOperator<Pattern> change) {
    return replace(action, change.apply(cells()));
  }

  public static boolean isFlip(Symmetry symmetry) {
    return symmetry == Symmetry.FLIP_LEFT_RIGHT || symmetry == Symmetry.FLIP_TOP_BOTTOM;
  }

  /** Returns the selected cells, or with no selection the whole pattern. */
  public Clip copy() {
    boolean whole = timeline().selection() == null && !cells().isEmpty();
    return whole ? new Clip(cells(), Selection.of(cells().bounds())) : shownPart().clip;
  }

  /** Clears the selection, under another name for undo. Call {@link #copy} first. */
  public Losses cut() {
    return clear(new Action("cut"));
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
    Box box = clip != null ? clip.box() : selection().box();
    BigInteger dx = left.subtract(box.left());
    BigInteger dy = top.subtract(box.top());
    return clip != null
        ? place(clip.handleX().add(dx), clip.handleY().add(dy), mode)
        : move(dx, dy);
  }

  /** Draws a stroke on to a cell, leaving no gap. */
  public Losses draw(Stroke stroke, BigInteger x, BigInteger y) {
    return replace(stroke.action, stroke.drawnTo(x, y, cells()));
  }

  /** Changes the rule and the grid. The change must have been worked out for the present cells. */
  public Losses apply(RuleChange change) {
    Pattern kept = GridFit.inside(change.rule().grid(), change.placed());
    Universe changed = session.now().withRule(change.rule()).withPattern(kept);
    Losses losses = replace(new Action("rule change"), changed);
    dropFloating();
    if (change.movesPattern()) {
      timeline().select(null);
    }
    return losses;
  }

  /** Forgets the edits in later generations, and returns those generations. */
  public List<BigInteger> dropLaterEdits() {
    List<BigInteger> later = timeline().laterEdits();
    if (!later.isEmpty()) {
      session.abandonJumps();
      timeline().dropLaterEdits(new Action("dropping later edits"));
    }
    return later;
  }

  /** A mask means nothing once its cells have gone, so it goes with them. */
  private Losses clear(Action action) {
    boolean isMask = selection().mask() != null;
    Losses losses = replace(action, shownPart().beneath);
    if (isMask) {
      timeline().select(null);
    }
    return losses;
  }

  private Losses putDown(Action action, Part part, PasteMode mode) {
    Losses losses = replace(action, part.clip.pastedInto(part.beneath, mode));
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
  private Part shownPart() {
    return selection().mask() != null ? selectedPart() : partOf(cells());
  }

  private Part partOf(Pattern cells) {
    return new Part(Clip.of(cells, selection()), selection().outside(cells));
  }

  private Losses replace(Action action, Pattern cells) {
    // A stroke or a paste may have been begun under a rule that had more states.
    int highest = session.rule().states() - 1;
    return replace(
        action, session.now().withPattern(cells.mapStates(state -> Math.min(state, highest))));
  }

  private Losses replace(Action action, Universe edited) {
    session.abandonJumps();
    Pattern inside = GridFit.inside(edited.rule().grid(), edited.pattern());
    List<BigInteger> later = timeline().laterEdits();
    timeline().edit(action, edited.withPattern(inside));
    return new Losses(
        edited.pattern().population().subtract(inside.population()),
        later.equals(timeline().laterEdits()) ? List.of() : later);
  }

  /** Returns the selection, for work that needs one. */
  public Selection selection() {
    Selection selection = timeline().selection();
    if (selection == null) {
      throw new NoSelectionException();
    }
    return selection;
  }

  private Pattern cells() {
    return session.now().pattern();
  }

  private Timeline timeline() {
    return session.timeline();
  }
}
