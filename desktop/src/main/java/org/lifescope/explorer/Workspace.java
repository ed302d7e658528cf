package org.lifescope.explorer;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Question.Answer;
import org.lifescope.explorer.history.Timeline;
import org.lifescope.explorer.history.Timeline.Action;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/** The open document as the commands see it. Its fields belong to the worker's thread. */
final class Workspace {
  final Worker worker;
  final Outbox outbox;
  final Outbox.Meter meter;

  Document document = Document.UNTITLED;
  Timeline timeline = new Timeline(Universe.of(Pattern.empty()));
  Speed speed = Speed.DEFAULT;
  boolean showsActivity;
  @Nullable Clip floating;

  /**
   * The origin that the file's universe follows from, or null if no file holds this document. Edits
   * in later generations than the one saved are not in the file, so they still count as unsaved.
   */
  @Nullable Universe saved = timeline.lastOrigin();

  private int opening;
  private long pauses;
  private Universe shown = timeline.now();
  private Pattern before = Pattern.empty();
  private @Nullable Pattern changes;

  Workspace(Worker worker, Outbox outbox) {
    this.worker = worker;
    this.outbox = outbox;
    this.meter = outbox.new Meter();
  }

  Universe now() {
    return timeline.now();
  }

  boolean isUnsaved() {
    return !timeline.lastOrigin().equals(saved);
  }

  void open(Document document, Universe universe) {
    pause();
    this.document = document;
    timeline = new Timeline(universe);
    saved = universe;
    shown = universe;
    before = universe.pattern();
    changes = null;
    floating = null;
    speed = Speed.DEFAULT;
    opening++;
  }

  /** Ends the run before a change, so that the step under way never lands. */
  void pause() {
    worker.setRun(null);
    pauses++;
  }

  long pauses() {
    return pauses;
  }

  /** Tells the user of a failure, and makes room if memory ran out. */
  void recoverFrom(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      timeline.shed();
    }
    outbox.report(failure);
  }

  /** Pauses and replaces the cells, leaving out any that lie beyond a bounded grid. */
  void edit(Action action, Pattern pattern) {
    edit(action, now().withPattern(pattern));
  }

  void edit(Action action, Universe universe) {
    pause();
    Pattern pattern = universe.pattern();
    Pattern inside = GridFit.inside(universe.rule().grid(), pattern);
    if (!inside.equals(pattern)) {
      BigInteger outside = pattern.population().subtract(inside.population());
      outbox.show(Notice.warning("Left out " + Phrases.cells(outside) + " outside the grid."));
    }
    List<BigInteger> later = timeline.laterEdits();
    timeline.edit(action, universe.withPattern(inside));
    if (!later.equals(timeline.laterEdits())) {
      outbox.show(
          Notice.warning(
              "This replaced your " + Phrases.edits(later) + ". Undo takes the replacement back."));
    }
  }

  /** Goes to another generation, and says so if the way there leads through edits. */
  void travel(Action action, Universe universe) {
    List<BigInteger> passed = new ArrayList<>(timeline.laterEdits());
    timeline.travel(action, universe);
    passed.removeAll(timeline.laterEdits());
    if (!passed.isEmpty()) {
      outbox.show(
          Notice.info(
              "This includes your "
                  + Phrases.edits(passed)
                  + ". To run without, go back and choose Edit > Drop later edits."));
    }
  }

  void ask(String title, String text, List<Answer> answers) {
    outbox.post(frontend -> frontend.ask(new Question(title, text, answers)));
  }

  /** Returns an answer whose command runs on the worker's thread. */
  Answer answer(String label, Worker.Command command) {
    return new Answer(label, () -> worker.submit(command));
  }

  /** Shows a task as the job under way, and waits for it unless the user stops it. */
  <T> T slowly(String label, Callable<T> task) throws IOException {
    meter.begin(label);
    return worker.await(task);
  }

  State snapshot() {
    Universe now = now();
    if (now != shown) {
      before = shown.pattern();
      shown = now;
      changes = null;
    }
    if (showsActivity && changes == null) {
      // Set first, so that running out of memory here does not repeat for ever.
      changes = Pattern.empty();
      changes = before.xor(now.pattern());
    }
    // Found here, so that no frame waits for them.
    now.pattern().population();
    now.pattern().bounds();
    return new State(
        document,
        opening,
        now,
        timeline.origin(),
        isUnsaved(),
        timeline.selection(),
        floating,
        worker.run() instanceof Playback.Play,
        speed,
        timeline.outline(),
        timeline.populations(),
        showsActivity,
        showsActivity && changes != null ? changes : Pattern.empty());
  }
}
