package org.lifescope.session;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Progress;
import org.lifescope.format.Description;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.script.Controls;
import org.lifescope.script.Script;
import org.lifescope.session.Timeline.Action;

/**
 * One open pattern: where it came from, its timeline, its selection and its {@link #edits}.
 *
 * <p>Every method does its work before it returns, and one that throws leaves the cells as they
 * were. An interrupt ends a long edit with {@link java.util.concurrent.CancellationException}. A
 * session belongs to one thread at a time. Any number of sessions can share an engine.
 *
 * <p>On a giant the whole universe may lag behind the {@link Present}. Whatever needs the cells
 * calls {@link #now}, which first has it catch up.
 */
public final class Session {
  private final Advancer engine;
  private final Edits edits = new Edits(this);

  /** Has the description as it was last saved. The timeline has the present one. */
  private Document document = Document.UNTITLED;

  private Timeline timeline = new Timeline(Universe.of(Pattern.empty()), document.about());
  private final ChangedCells changedCells = new ChangedCells(timeline.present());
  private Speed speed = Speed.DEFAULT;
  private PlayLimits limits = PlayLimits.NONE;
  private Runnable catchUp = this::catchUpOnThisThread;
  private int documentNumber;
  private long epoch;
  private boolean crops = true;

  /**
   * The {@link Timeline#baseline} of the saved universe, or null if no file holds this document.
   * Edits in later generations than the one saved are not in the file, so they still count as
   * unsaved.
   */
  private @Nullable Universe savedBaseline = timeline.lastBaseline();

  /** Starts with an empty pattern. */
  public Session(Advancer engine) {
    this.engine = engine;
  }

  public Document document() {
    return new Document(document.name(), document.file(), timeline.about());
  }

  /** Returns a number that changes when a pattern is opened. */
  public int documentNumber() {
    return documentNumber;
  }

  /** Returns the whole universe in the present generation, which may have to be worked out. */
  public Universe now() {
    if (timeline.present().lags()) {
      catchUp.run();
    }
    return timeline.present().whole();
  }

  /** Returns the present rule, which never has to be waited for. */
  public Rule rule() {
    return timeline.present().whole().rule();
  }

  /** Sets how {@link #now} ends a lag, for a caller that runs jumps on another thread. */
  public void catchUpWith(Runnable catchUp) {
    this.catchUp = catchUp;
  }

  /** Returns the history and the selection. To change the cells, use {@link #edits}. */
  public Timeline timeline() {
    return timeline;
  }

  public Edits edits() {
    return edits;
  }

  public Speed speed() {
    return speed;
  }

  public void setSpeed(Speed speed) {
    this.speed = speed;
  }

  /**
   * Takes up the speed that a script sets, and the generations at which it ends or repeats Play.
   */
  public void follow(Controls controls) {
    speed = controls.pace() == null ? speed : Speed.ofPace(controls.pace());
    limits = limits().following(controls, timeline);
  }

  /**
   * Returns where Play ends or repeats. A script knows nothing of the user's edits, so those lift
   * its limits.
   */
  public PlayLimits limits() {
    return limits.baseline() == timeline.lastBaseline() ? limits : PlayLimits.NONE;
  }

  /** Turns {@link State#changes} on or off. */
  public void toggleActivity() {
    changedCells.toggle();
  }

  /** Replaces the document and all its history. */
  public void open(Document document, Universe universe) {
    abandonJumps();
    this.document = document;
    timeline = new Timeline(universe, document.about());
    savedBaseline = universe;
    limits = PlayLimits.NONE;
    speed = Speed.DEFAULT;
    changedCells.restart(timeline.present());
    edits.parts().dropFloating();
    crops = true;
    documentNumber++;
  }

  /** Changes the name, author and comments that will be saved with the pattern. */
  public void describe(Description description) {
    if (!description.equals(timeline.about().description())) {
      timeline.describe(new Action("change of details"), timeline.about().with(description));
    }
  }

  /** Changes the labels, the tour or the points of interest. A run goes on meanwhile. */
  public void editScript(Action action, UnaryOperator<Script> edit) {
    Script edited = edit.apply(timeline.about().script());
    if (!edited.equals(timeline.about().script())) {
      timeline.describe(action, timeline.about().with(edited));
    }
  }

  /** Saves the present generation, in the format that the file's extension names. */
  public void save(Path file) throws IOException {
    timeline.about().write(now(), file);
    document = Document.of(file, timeline.about());
    savedBaseline = timeline.baseline();
  }

  /** Tells whether there are edits that closing would lose. Running alone makes none. */
  public boolean isUnsaved() {
    return !timeline.lastBaseline().equals(savedBaseline) || timeline.about() != document.about();
  }

  /** Notes that no file holds the document, as after a recovery. */
  public void markUnsaved() {
    savedBaseline = null;
  }

  /** Notes that the user has given up the unsaved edits. */
  public void markDiscarded() {
    savedBaseline = timeline.lastBaseline();
    document = document();
  }

  /**
   * Goes to a generation on this thread, and returns the generations of the edits that it passed
   * through. The window's jumps use {@link #planJump} instead.
   */
  public List<BigInteger> jumpTo(BigInteger generation) {
    abandonJumps();
    Jump jump = planJump(new Action("jump"), generation);
    return arrive(jump, jump.run(engine, Progress.NONE));
  }

  /**
   * Does the first part of {@link #jumpTo}, for a caller that runs the jump on another thread and
   * then calls {@link #arrive}. The session can be used meanwhile.
   */
  public Jump planJump(Action action, BigInteger generation) {
    BigInteger target =
        Limits.check(generation, "the generation").max(timeline.start().generation());
    return new Jump(
        action, timeline.nearest(target), null, target, timeline.baselineOf(target), epoch);
  }

  /** Plans a jump that advances only a crop around a view, if that is cheaper than the whole. */
  public Jump planJump(Action action, BigInteger generation, Box view) {
    Jump whole = planJump(action, generation);
    if (!crops) {
      return whole;
    }
    return CropPlanner.startFor(timeline, whole.target(), view)
        .map(
            crop ->
                new Jump(action, crop.universe(), crop, whole.target(), whole.baseline(), epoch))
        .orElse(whole);
  }

  /** Plans no more crops until another pattern is opened, as when one has not fitted in memory. */
  public void stopCropping() {
    crops = false;
  }

  /**
   * Goes to what a jump has reached, or only {@linkplain #remember remembers} it if the jump has
   * been abandoned. Returns the generations of the edits that it passed through.
   */
  public List<BigInteger> arrive(Jump jump, Universe reached) {
    // Part of the way to an earlier generation is worth keeping, but not showing.
    boolean fallsShort =
        reached.generation().compareTo(jump.target().min(timeline.generation())) < 0;
    if (jump.epoch() != epoch || fallsShort) {
      remember(jump, reached);
      return List.of();
    }
    List<BigInteger> passed = new ArrayList<>(timeline.laterEdits());
    if (jump.crop() == null) {
      timeline.moveTo(jump.action(), reached);
    } else {
      timeline.moveTo(jump.action(), jump.crop().advancedTo(reached));
    }
    passed.removeAll(timeline.laterEdits());
    return passed;
  }

  /** Keeps what a jump has reached without going there, unless an edit has made it untrue. */
  public void remember(Jump jump, Universe reached) {
    if (timeline.baselineOf(reached.generation()) != jump.baseline()) {
      return;
    }
    if (jump.crop() == null) {
      timeline.remember(reached);
    } else {
      timeline.remember(jump.crop().advancedTo(reached));
    }
  }

  /**
   * Keeps every jump planned so far from arriving. Each edit, undo and opening does this too. It
   * cancels nothing: whoever runs a jump should watch the {@link #epoch}.
   */
  public void abandonJumps() {
    epoch++;
  }

  /** Returns a number that changes whenever jumps are abandoned. */
  public long epoch() {
    return epoch;
  }

  /** Returns the session as it is now, for any thread to read. */
  public State snapshot(boolean playing) {
    // A pattern remembers these two, so no frame will have to wait for them.
    timeline.present().whole().pattern().population();
    timeline.present().whole().pattern().bounds();
    return new State(
        document(),
        documentNumber,
        timeline.present(),
        timeline.baseline(),
        isUnsaved(),
        timeline.selection(),
        edits.parts().floating(),
        edits.parts().beneath(),
        playing,
        speed,
        timeline.outline(),
        timeline.populations(),
        changedCells.isOn(),
        changedCells.upTo(timeline.present()));
  }

  private void catchUpOnThisThread() {
    Jump jump = planJump(new Action("catching up"), timeline.generation());
    remember(jump, jump.run(engine, Progress.NONE));
    if (timeline.present().lags()) {
      throw new CancellationException();
    }
  }
}
