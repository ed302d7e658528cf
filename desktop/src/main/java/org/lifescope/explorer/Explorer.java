package org.lifescope.explorer;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.history.MemoryBudget;
import org.lifescope.explorer.library.Library;
import org.lifescope.explorer.picture.Picture;
import org.lifescope.explorer.picture.Theme;
import org.lifescope.explorer.settings.RecoveryFile.Work;
import org.lifescope.explorer.settings.Setting;
import org.lifescope.explorer.settings.Settings;
import org.lifescope.pattern.Pattern;

/**
 * All that a window does, without the window.
 *
 * <p>One thread, the render thread, makes every call. Commands return at once and are carried out
 * in order by a worker, which publishes an immutable {@link State} after each, and after each step
 * of a run. Every frame begins with {@link #update}, which takes up the latest.
 */
public final class Explorer implements AutoCloseable {
  /** The share of the heap that undo and checkpoints may hold. */
  private static final int HISTORY_DIVISOR = 8;

  private final Frontend frontend;
  private final Settings settings;
  private final Outbox outbox;
  private final Runner runner;
  private final Worker worker = new Worker();
  private final ScheduledExecutorService background = Threads.single("housekeeping");
  private final Workspace space;
  private final MemoryBudget budget;
  private final Recovery recovery;
  private final Playback playback;
  private final Documents documents;
  private final Editor editor;
  private final Clipboard clipboard;
  private final Viewport view;
  private final Pointer pointer;
  private final Library library;
  private final Activity activity;
  private final Identification identification;

  private volatile State published;
  private State state;

  /** Starts with an empty document, and asks about any work that a crash left behind. */
  public Explorer(Frontend frontend, Settings settings) {
    this(frontend, settings, Engine.create(), Runtime.getRuntime().maxMemory() / HISTORY_DIVISOR);
  }

  Explorer(Frontend frontend, Settings settings, Engine engine, long historyBytes) {
    this.frontend = frontend;
    this.settings = settings;

    outbox = new Outbox(frontend);
    space = new Workspace(worker, outbox);
    state = space.snapshot();
    published = state;
    budget = new MemoryBudget(historyBytes, background, task -> worker.submit(task::run));
    recovery = new Recovery(settings.folder().resolve("recovery"), outbox, background);
    runner = new Runner(space, engine);
    playback = new Playback(space, runner);
    documents = new Documents(space, frontend, playback, settings);
    editor = new Editor(space);
    clipboard = new Clipboard(space, frontend, background);
    view = new Viewport(state, System::nanoTime, frontend::wake);
    pointer = new Pointer(this::state, view, editor, clipboard, outbox);
    library = new Library(settings, frontend::wake);
    identification = new Identification(space, this::state, view);
    activity = new Activity(outbox);
    settings.onChange(this::saveSettingsSoon);
    worker.start(this::publish, frontend::wake, space::recoverFrom);
    recovery.offer(documents::restore);
  }

  /** Takes up the latest state, moves the camera, and hands notices and questions to the window. */
  public void update() {
    boolean caughtUp = !worker.hasCommands();
    List<Consumer<Frontend>> letters = outbox.collect();
    state = published;
    view.update(state);
    identification.update();
    if (caughtUp) {
      pointer.settle();
    }
    letters.forEach(letter -> letter.accept(frontend));
  }

  /** Returns the state for this frame. */
  public State state() {
    return state;
  }

  /**
   * Returns the load, save, edit or jump under way, once it has taken long enough to be worth
   * showing.
   */
  public @Nullable Job job() {
    Job command = space.meter.slowJob();
    return command != null ? command : runner.job();
  }

  /** Tells whether the document may yet change with no further command. */
  public boolean isBusy() {
    // Work passes from the worker to the runner and back, so they are asked in that order.
    return worker.isBusy()
        || runner.isBusy()
        || worker.hasCommands()
        || identification.isRunning()
        || activity.isBusy()
        || clipboard.isBusy()
        || !outbox.isEmpty()
        || state != published;
  }

  /** Does what Esc does: ends the drag, the paste, the run, the jump, the load and the search. */
  public void stop() {
    pointer.cancel();
    playback.stop();
    identification.cancel();
  }

  public Documents documents() {
    return documents;
  }

  public Playback playback() {
    return playback;
  }

  public Editor editor() {
    return editor;
  }

  public Clipboard clipboard() {
    return clipboard;
  }

  public Viewport view() {
    return view;
  }

  public Pointer pointer() {
    return pointer;
  }

  public Identification identification() {
    return identification;
  }

  public Library library() {
    return library;
  }

  public Settings settings() {
    return settings;
  }

  /** Returns the chosen theme, with the user's own colours where there are any. */
  public Theme theme() {
    return Theme.named(settings.get(Setting.THEME))
        .withOwnColours(settings.get(Setting.CELL_COLOUR), settings.get(Setting.BACKGROUND_COLOUR));
  }

  /** Returns the cells to colour as active in this frame, which are none if that is turned off. */
  public Pattern activeCells() {
    return activity.cells(state, view.camera());
  }

  /** Returns what the view shows in this frame, to export. */
  public Picture picture() {
    return new Picture(state.universe(), view.camera(), theme(), settings.get(Setting.GRID_LINES));
  }

  /** Ends the threads and writes the settings. Edits still unsaved stay in the recovery file. */
  @Override
  public void close() {
    worker.close();
    library.close();
    activity.close();
    identification.close();
    Worker.attempt(settings::save, outbox::report);
    Worker.attempt(recovery::close, outbox::report);
    background.shutdownNow();
    outbox.close();
    runner.close();
  }

  private void publish() {
    space.meter.end();
    Document document = space.document;
    recovery.keep(
        space.isUnsaved()
            ? new Work(document.name(), space.timeline.lastOrigin(), document.description())
            : null);
    published = space.snapshot();
    budget.watch(space.timeline);
    runner.follow(published);
  }

  private void saveSettingsSoon() {
    Consumer<Throwable> warn =
        e -> outbox.show(Notice.warning("The settings cannot be saved: " + Outbox.explain(e)));
    var unused = background.schedule(() -> Worker.attempt(settings::save, warn), 1, SECONDS);
  }
}
