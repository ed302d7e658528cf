package org.lifescope.explorer;

import java.io.IOException;
import java.math.BigInteger;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.history.Timeline;
import org.lifescope.explorer.history.Timeline.Action;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;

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

  /** The last origin when the document was opened or saved, or null if it never was safe. */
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
    Grid grid = universe.rule().grid();
    Pattern inside = grid.isBounded() ? pattern.crop(within(grid, pattern.bounds())) : pattern;
    if (!inside.equals(pattern)) {
      outbox.show(Notice.warning("Cells outside the grid were left out."));
    }
    timeline.edit(action, universe.withPattern(inside));
  }

  /** Returns the part of a box that lies on a grid. */
  static Box within(Grid grid, Box box) {
    boolean wide = grid.width() == 0;
    boolean tall = grid.height() == 0;
    return box.intersect(
        new Box(
            wide ? box.left() : BigInteger.valueOf(grid.left()),
            tall ? box.top() : BigInteger.valueOf(grid.top()),
            wide ? box.width() : BigInteger.valueOf(grid.width()),
            tall ? box.height() : BigInteger.valueOf(grid.height())));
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
