package org.lifescope.session;

import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;
import org.lifescope.editing.Clip;
import org.lifescope.editing.GridFit;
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
 */
public final class Edits {
  /**
   * What an edit lost, which the user should be told.
   *
   * @param cellsLeftOut counts the cells that fell beyond a bounded grid
   * @param replacedEdits the later generations whose edits this one has replaced
   */
  public record Losses(BigInteger cellsLeftOut, List<BigInteger> replacedEdits) {
    static final Losses NONE = new Losses(BigInteger.ZERO, List.of());
  }

  private final Session session;
  private final PartEdits parts;

  Edits(Session session) {
    this.session = session;
    parts = new PartEdits(session, this);
  }

  public PartEdits parts() {
    return parts;
  }

  public void undo() {
    session.abandonJumps();
    parts.dropFloating();
    timeline().undo();
  }

  public void redo() {
    session.abandonJumps();
    parts.dropFloating();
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
    if (parts.floating() != null || timeline().selection() != null) {
      return parts.changePart(action, clip -> clip.turned(symmetry));
    }
    return cells().isEmpty() ? Losses.NONE : replace(action, copy().turned(symmetry).cells());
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
    return whole ? new Clip(cells(), Selection.of(cells().bounds())) : parts.shownPart().clip();
  }

  /** Clears the selection, under another name for undo. Call {@link #copy} first. */
  public Losses cut() {
    return clear(new Action("cut"));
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
    parts.dropFloating();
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
    Losses losses = replace(action, parts.shownPart().beneath());
    if (isMask) {
      timeline().select(null);
    }
    return losses;
  }

  Losses replace(Action action, Pattern cells) {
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
