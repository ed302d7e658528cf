package org.lifescope.explorer;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.RuleChange;
import org.lifescope.editing.Selection;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.explorer.messages.Question.Answer;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.format.Description;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Symmetry;
import org.lifescope.rule.Family;
import org.lifescope.rule.Rule;
import org.lifescope.session.Edits;
import org.lifescope.session.Session;
import org.lifescope.session.Soup;
import org.lifescope.session.Stroke;
import org.lifescope.text.Numbers;

/** The commands that select and change cells. {@link Edits} says what each does. */
public final class Editor {
  private final SessionThread thread;
  private final Outbox outbox;

  Editor(SessionThread thread, Outbox outbox) {
    this.thread = thread;
    this.outbox = outbox;
  }

  public CompletionStage<?> undo() {
    return thread.submit(session -> session.edits().undo());
  }

  public CompletionStage<?> redo() {
    return thread.submit(session -> session.edits().redo());
  }

  /** Selects a box, or nothing. */
  public CompletionStage<?> select(@Nullable Box box) {
    return setSelection(box == null ? null : Selection.of(box));
  }

  CompletionStage<?> setSelection(@Nullable Selection selection) {
    return thread.submit(session -> session.timeline().select(selection));
  }

  public CompletionStage<?> selectAll() {
    return thread.submit(session -> session.edits().selectAll());
  }

  public CompletionStage<?> shrinkSelection() {
    return thread.submit(session -> session.edits().shrinkSelection());
  }

  public CompletionStage<?> clearInside() {
    return edit("Clearing", Edits::clearInside);
  }

  public CompletionStage<?> clearOutside() {
    return edit("Clearing", Edits::clearOutside);
  }

  public CompletionStage<?> transform(Symmetry symmetry) {
    return edit(
        Edits.isFlip(symmetry) ? "Flipping" : "Rotating", edits -> edits.transform(symmetry));
  }

  public CompletionStage<?> randomFill(double density, int state) {
    return edit("Filling", edits -> edits.randomFill(density, Soup.randomSeed(), state));
  }

  public CompletionStage<?> move(BigInteger dx, BigInteger dy) {
    return edit("Moving", edits -> edits.parts().move(dx, dy));
  }

  CompletionStage<?> lift() {
    return thread.submit(session -> session.edits().parts().lift());
  }

  public CompletionStage<?> draw(Stroke stroke, BigInteger x, BigInteger y) {
    return thread.submit(session -> warnOfLosses(session.edits().draw(stroke, x, y)));
  }

  public CompletionStage<?> describe(Description description) {
    return thread.submit(session -> session.describe(description));
  }

  public CompletionStage<?> dropLaterEdits() {
    return thread.submit(
        session -> {
          List<BigInteger> dropped = session.edits().dropLaterEdits();
          outbox.show(
              Notice.info(
                  dropped.isEmpty()
                      ? "There are no edits in later generations."
                      : "Dropped your " + Phrases.edits(dropped) + ". Undo takes that back."));
        });
  }

  /** Changes the rule and the grid. If that would drop cells, it says how many and asks first. */
  public CompletionStage<?> setRule(Rule rule) {
    return thread.submitJob("Changing the rule", session -> setRule(rule, session));
  }

  /** Changes to the two-state, History or Super rule that has the same base. */
  public CompletionStage<?> convertTo(Family family) {
    return thread.submitJob(
        "Converting", session -> setRule(session.rule().inFamily(family), session));
  }

  private void setRule(Rule rule, Session session) {
    rule.checkRunnable();
    session.abandonJumps();
    RuleChange change = RuleChange.of(rule, session.now());
    BigInteger dropped = change.droppedCells();
    if (dropped.signum() == 0) {
      apply(change, session);
    } else {
      askToDrop(change, dropped);
    }
  }

  CompletionStage<?> edit(String label, Function<Edits, Edits.Losses> edit) {
    return thread.submitJob(label, session -> warnOfLosses(edit.apply(session.edits())));
  }

  void warnOfLosses(Edits.Losses losses) {
    if (losses.cellsLeftOut().signum() > 0) {
      String cells = Phrases.cells(losses.cellsLeftOut());
      outbox.show(Notice.warning("Left out " + cells + " outside the grid."));
    }
    if (!losses.replacedEdits().isEmpty()) {
      String edits = Phrases.edits(losses.replacedEdits());
      outbox.show(
          Notice.warning("This replaced your " + edits + ". Undo takes the replacement back."));
    }
  }

  private void askToDrop(RuleChange change, BigInteger dropped) {
    BigInteger population = change.converted().population();
    String kept = Numbers.brief(population.subtract(dropped));
    outbox.ask(
        "Drop " + Phrases.cells(dropped) + "?",
        "The grid of %s holds only %s of the pattern's %s."
            .formatted(change.rule(), kept, Phrases.cells(population)),
        List.of(new Answer("Drop", () -> thread.submit(session -> apply(change, session)))));
  }

  private void apply(RuleChange change, Session session) {
    if (!session.now().pattern().equals(change.before())) {
      // The count that the user agreed to is out of date.
      setRule(change.rule());
      return;
    }
    warnOfLosses(session.edits().apply(change));
    BigInteger converted = change.convertedCells();
    if (converted.signum() > 0) {
      outbox.show(
          Notice.info(
              Phrases.cells(converted)
                  + " changed state to suit "
                  + change.rule()
                  + ". Undo takes that back."));
    }
    if (change.movesPattern()) {
      outbox.show(Notice.info("The pattern was moved onto the grid."));
    }
  }
}
