package org.lifescope.explorer;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.playback.Playback;
import org.lifescope.explorer.playback.ViewArea;
import org.lifescope.explorer.study.ActiveCells;
import org.lifescope.explorer.study.BusyPlaces;
import org.lifescope.explorer.study.Identification;
import org.lifescope.explorer.study.Locator;
import org.lifescope.explorer.study.PopulationSampler;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.library.Library;
import org.lifescope.navigation.Bearing;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.picture.StatePalette;
import org.lifescope.picture.Theme;
import org.lifescope.platform.MemoryPlan;
import org.lifescope.platform.Threads;
import org.lifescope.session.Document;
import org.lifescope.session.Session;
import org.lifescope.session.State;
import org.lifescope.settings.RecoveryFile.UnsavedWork;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;

/**
 * All that a window does, without the window.
 *
 * <p>One thread, the render thread, makes every call. A command returns a future at once, and the
 * {@link SessionThread} carries it out and publishes an immutable {@link State}. Every frame begins
 * with {@link #update}, which takes up the latest state and the messages that have come.
 */
public final class Explorer implements AutoCloseable {
  private final Frontend frontend;
  private final Settings settings;
  private final Outbox outbox;
  private final PendingWork pending = new PendingWork();
  private final ScheduledExecutorService background = Threads.single("housekeeping");
  private final ExecutorService activityThread = Threads.single("activity");
  private final SessionThread thread;
  private final HistoryTrimmer trimmer;
  private final Recovery recovery;
  private final Playback playback;
  private final Saving saving;
  private final Opening opening;
  private final Editor editor;
  private final UserRules rules;
  private final Clipboard clipboard;
  private final Viewport view;
  private final Pointer pointer;
  private final Library library;
  private final ActiveCells activity;
  private final Identification identification;
  private final PopulationSampler sampler;
  private final BusyPlaces busyPlaces;
  private final Locator locator;
  private final Bookmarks bookmarks;

  private volatile State published;
  private State state;

  /** Starts with an empty document, and asks about any work that a crash left behind. */
  public Explorer(Frontend frontend, Settings settings) {
    this(
        frontend,
        settings,
        Engine.builder().memoryBytes(MemoryPlan.ofHeap().windowEngineBytes()).build(),
        MemoryPlan.ofHeap().historyBytes());
  }

  Explorer(Frontend frontend, Settings settings, Engine engine, long historyBytes) {
    this.frontend = frontend;
    this.settings = settings;
    MemoryPlan plan = MemoryPlan.ofHeap();
    Session session = new Session(engine);
    state = session.snapshot(false);
    published = state;
    outbox = new Outbox(frontend);
    thread = new SessionThread(session, outbox, pending, this::publish);
    trimmer = new HistoryTrimmer(historyBytes, background, thread);
    recovery = new Recovery(settings.folder().resolve("recovery"), outbox, background, pending);
    Engine cropEngine = Engine.builder().memoryBytes(plan.cropBytes()).threads(1).build();
    playback = new Playback(engine, cropEngine, thread, outbox, pending);
    session.catchUpWith(() -> playback.catchUp(session));
    sampler = new PopulationSampler(thread, outbox, pending, plan.graphBytes());
    saving = new Saving(thread, outbox, playback, settings);
    editor = new Editor(thread, outbox);
    rules = new UserRules(thread, editor, outbox, settings);
    opening = new Opening(thread, outbox, frontend, playback, saving, rules);
    clipboard =
        new Clipboard(thread, editor, rules, outbox, frontend, pending.counting(background));
    view = new Viewport(state, System::nanoTime, frontend::wake);
    pointer = new Pointer(this::state, this::shown, view, editor, clipboard, outbox);
    library = new Library(settings, frontend::wake);
    identification =
        new Identification(thread, outbox, frontend, pending, view, plan.windowIdentifyBytes());
    Executor searches = pending.counting(activityThread);
    activity = new ActiveCells(outbox, searches, plan.activityBytes());
    busyPlaces = new BusyPlaces(outbox, view, searches, plan.activityBytes());
    locator = new Locator(outbox, view);
    bookmarks =
        new Bookmarks(
            state,
            settings.folder(),
            view,
            identification,
            thread,
            outbox,
            pending.counting(background));
    settings.onChange(this::saveSettingsSoon);
    recovery.offer(opening::restore);
  }

  /** Takes up the latest state, moves the camera, and hands notices and questions to the window. */
  public void update() {
    playback.awaitQuickStep();
    // The state is read last, so that it is at least as new as these two.
    boolean pointerCaughtUp = !pointer.isAwaitingCommand();
    List<Consumer<Frontend>> messages = outbox.collect();
    State last = state;
    state = published;
    view.update(state);
    if (view.isMoving()) {
      frontend.wake();
    }
    playback.look(viewArea(), state);
    identification.update(state, last);
    busyPlaces.update(state, last);
    bookmarks.update(state);
    if (pointerCaughtUp) {
      pointer.dropPreview();
    }
    messages.forEach(message -> message.accept(frontend));
  }

  /** Returns the state for this frame. */
  public State state() {
    return state;
  }

  /**
   * Returns the generation on screen in this frame. Its cells are exact throughout the view, and on
   * a giant perhaps nowhere else.
   */
  public Universe shown() {
    return state.present().seenIn(viewArea().visible());
  }

  /** Passes the whole universe to the render thread, once it has caught up with the screen. */
  public void withWholeUniverse(Consumer<Universe> action) {
    if (!state.present().lags()) {
      action.accept(state.universe());
      return;
    }
    thread.submit(
        session -> {
          Universe now = session.now();
          outbox.post(window -> action.accept(now));
        });
  }

  /**
   * Returns the load, save, edit or jump under way, once it has taken long enough to be worth
   * showing.
   */
  public @Nullable JobStatus job() {
    return Stream.of(playback.catchUpJob(), thread.job(), busyPlaces.job(), playback.job())
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** Completes when every command, run and search has ended. The next update shows the outcome. */
  public CompletableFuture<?> whenIdle() {
    return pending.whenIdle();
  }

  /** Does what Esc does: ends the drag, the paste, the run, the jump, the load and the search. */
  public void stop() {
    pointer.cancel();
    playback.stopWaiting();
    playback.stop();
    identification.cancel();
    busyPlaces.cancel();
  }

  public Opening opening() {
    return opening;
  }

  public Saving saving() {
    return saving;
  }

  public Playback playback() {
    return playback;
  }

  public Editor editor() {
    return editor;
  }

  public UserRules rules() {
    return rules;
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

  public PopulationSampler sampler() {
    return sampler;
  }

  public Bookmarks bookmarks() {
    return bookmarks;
  }

  /** Flies to the next place where cells are changing. */
  public void goToBusyPlace() {
    busyPlaces.next(state);
  }

  /** Flies to a cell, or if the view would then show nothing, to live cells within a box. */
  public void goNear(BigInteger x, BigInteger y, Box reach) {
    locator.goNear(state.universe().pattern(), view.destination().centredOn(x, y), reach);
  }

  /** Returns where the pattern is if most of it is out of sight, as of a moment ago. */
  public @Nullable Bearing bearing() {
    return locator.bearing(state.universe().pattern(), view.camera());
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

  /** Returns the colours of the present rule's states, or null if it has only two. */
  public @Nullable StatePalette palette() {
    return StatePalette.of(state.universe().rule(), theme());
  }

  /** Returns the cells to colour as active in this frame, which are none if that is turned off. */
  public Pattern activeCells() {
    return activity.cells(state, view.camera());
  }

  /** Returns what the view shows in this frame, to export. */
  public Picture picture() {
    return new Picture(shown(), view.camera(), theme(), settings.get(Setting.GRID_LINES));
  }

  /** Ends the threads and writes the settings. Edits still unsaved stay in the recovery file. */
  @Override
  public void close() {
    playback.stop();
    thread.close();
    library.close();
    activityThread.shutdownNow();
    locator.close();
    sampler.close();
    identification.close();
    outbox.attempt(settings::save);
    outbox.attempt(recovery::close);
    Threads.finish(background);
    outbox.close();
    playback.close();
  }

  /** Runs on the session's thread after each command, and lets all else catch up with it. */
  private void publish(Session session) {
    playback.endAbandonedWork(session);
    Document document = session.document();
    recovery.keep(
        session.isUnsaved()
            ? new UnsavedWork(
                document.name(), session.timeline().lastBaseline(), document.description())
            : null);
    published = session.snapshot(playback.isPlaying(session));
    trimmer.watch(session.timeline());
    playback.update(session, published);
    sampler.update(session.timeline(), published, playback.job() != null);
  }

  private ViewArea viewArea() {
    return ViewArea.of(view.camera(), view.destination());
  }

  private void saveSettingsSoon() {
    var unused = background.schedule(this::saveSettings, 1, SECONDS);
  }

  private void saveSettings() {
    try {
      settings.save();
    } catch (IOException | RuntimeException e) {
      outbox.show(Notice.warning("The settings cannot be saved: " + Outbox.explain(e)));
    }
  }
}
