package org.lifescope.session;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
 * part of the pattern.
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

  private final Session session;
  private @Nullable Clip floating;

  Edits(Session session) {
    this.session = session;
  }

  public void undo() {
    session.abandonJumps();
    floating = null;
    timeline().undo();
  }

  public void redo() {
    session.abandonJumps();
    floating = null;
    timeline().redo();
  }

  public void selectAll() {
    timeline().select(cells().bounds());
  }

  public void shrinkSelection() {
    timeline().select(cells().crop(selection()).bounds());
  }

  public Losses clearInside() {
    return replace(new Action("clear"), cells().clear(selection()));
  }

  public Losses clearOutside() {
    return replace(new Action("clear outside"), cells().crop(selection()));
  }

  /** Replaces the selection with random cells, of which a share from 0 to 1 is in a state. */
  public Losses randomFill(double density, long seed, int state) {
    Box box = selection();
    Pattern soup = Soup.ofDensity(box.width(), box.height(), density, seed).pattern();
    Pattern fill = soup.mapStates(unused -> state).translate(box.left(), box.top());
    return replace(new Action("random fill"), cells().clear(box).union(fill));
  }

  /** Turns or flips the floating cells, or else the selection, or else the whole pattern. */
  public Losses transform(Symmetry symmetry) {
    if (floating != null) {
      floating = floating.turned(symmetry);
      return Losses.NONE;
    }
    Box selection = timeline().selection();
    Box box = selection != null ? selection : cells().bounds();
    if (box.isEmpty()) {
      return Losses.NONE;
    }
    Clip turned = Clip.of(cells(), box).turned(symmetry);
    Action action = new Action(isFlip(symmetry) ? "flip" : "rotate");
    Losses losses = replace(action, turned.pastedInto(cells().clear(box), PasteMode.OR));
    timeline().select(selection == null ? null : turned.box());
    return losses;
  }

  public static boolean isFlip(Symmetry symmetry) {
    return symmetry == Symmetry.FLIP_LEFT_RIGHT || symmetry == Symmetry.FLIP_TOP_BOTTOM;
  }

  /** Returns the selected cells, or with no selection the whole pattern. */
  public Clip copy() {
    boolean whole = timeline().selection() == null && !cells().isEmpty();
    return Clip.of(cells(), whole ? cells().bounds() : selection());
  }

  /** Clears the selection, under another name for undo. Call {@link #copy} first. */
  public Losses cut() {
    return replace(new Action("cut"), cells().clear(selection()));
  }

  public @Nullable Clip floating() {
    return floating;
  }

  /** Makes cells float, until {@link #place} or {@link #dropFloating}. */
  public void startFloating(Clip clip) {
    floating = clip;
  }

  public void dropFloating() {
    floating = null;
  }

  /** Puts any floating cells into the pattern with their middle on a cell, and selects them. */
  public Losses place(BigInteger x, BigInteger y, PasteMode mode) {
    Clip clip = floating;
    floating = null;
    if (clip == null) {
      return Losses.NONE;
    }
    Clip placed = clip.moved(x.subtract(clip.middleX()), y.subtract(clip.middleY()));
    Losses losses = replace(new Action("paste"), placed.pastedInto(cells(), mode));
    timeline().select(placed.box());
    return losses;
  }

  /** Makes a copy of the selected cells float, until {@link #move}. */
  public void lift() {
    floating = Clip.of(cells(), selection());
    session.abandonJumps();
  }

  /** Moves the selection with its cells. */
  public Losses move(BigInteger dx, BigInteger dy) {
    Box box = selection();
    Clip clip = floating != null ? floating : Clip.of(cells(), box);
    floating = null;
    Clip moved = clip.moved(dx, dy);
    Losses losses = replace(new Action("move"), moved.pastedInto(cells().clear(box), PasteMode.OR));
    timeline().select(moved.box());
    return losses;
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
    floating = null;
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
  public Box selection() {
    Box selection = timeline().selection();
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
