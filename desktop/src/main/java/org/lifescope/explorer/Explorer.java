package org.lifescope.explorer;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.Clip;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.playback.Playback;
import org.lifescope.explorer.playback.ViewArea;
import org.lifescope.explorer.presenting.FilmExport;
import org.lifescope.explorer.presenting.Presentation;
import org.lifescope.explorer.presenting.TabView;
import org.lifescope.explorer.study.ActiveCells;
import org.lifescope.explorer.study.BusyPlaces;
import org.lifescope.explorer.study.Finder;
import org.lifescope.explorer.study.Forecast;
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
import org.lifescope.picture.GridLines;
import org.lifescope.picture.Picture;
import org.lifescope.picture.StatePalette;
import org.lifescope.picture.Theme;
import org.lifescope.platform.MemoryPlan;
import org.lifescope.platform.Threads;
import org.lifescope.session.Session;
import org.lifescope.session.State;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;

/**
 * All that one tab of a window does, without the window.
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
  private final ExecutorService forecastThread = Threads.single("forecast");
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
  private final PartEditor parts;
  private final Finder finder;
  private final Forecast forecast;
  private final Presentation presentation;
  private final FilmExport filmExport;

  private volatile State published;
  private State state;

  /** Whether a pattern is on its way that must not be replaced without asking. */
  private boolean isLoading;

  /** Starts with an empty document. */
  Explorer(Frontend window, Shared shared, Predicate<Explorer> isInFront) {
    frontend =
        new TabFrontend(window, () -> isInFront.test(this) ? "" : state().document().name() + ": ");
    settings = shared.settings();
    MemoryPlan plan = MemoryPlan.ofHeap();
    Session session = new Session(shared.engine());
    state = session.snapshot(false);
    published = state;
    outbox = new Outbox(frontend);
    thread = new SessionThread(session, outbox, pending, this::publish);
    trimmer = new HistoryTrimmer(shared.historyBytes(), background, thread);
    recovery = new Recovery(Recovery.folderIn(settings), outbox, background, pending);
    playback = new Playback(shared.engine(), thread, outbox, pending);
    session.catchUpWith(() -> playback.catchUp(session));
    sampler = new PopulationSampler(thread, outbox, pending, plan.graphBytes());
    saving = new Saving(thread, outbox, playback, settings);
    editor = new Editor(thread, outbox);
    rules = new UserRules(thread, editor, outbox, settings);
    opening = new Opening(thread, outbox, frontend, playback, saving, rules);
    clipboard =
        new Clipboard(
            thread, editor, rules, outbox, frontend, pending.counting(background), shared);
    parts = new PartEditor(thread, editor, clipboard, rules, outbox, shared);
    view = new Viewport(state, System::nanoTime, frontend::wake);
    presentation =
        new Presentation(
            new TabView(this::state, this::shown, this::theme, view),
            settings,
            thread,
            playback,
            outbox,
            background);
    filmExport = new FilmExport(thread, outbox, pending, shared.engine(), shared.identifyThread());
    pointer =
        new Pointer(
            this::state,
            this::shown,
            view,
            editor,
            clipboard,
            parts,
            presentation.annotator(),
            outbox);
    library = shared.library();
    identification =
        new Identification(
            thread,
            outbox,
            frontend,
            pending.counting(shared.identifyThread()),
            view,
            plan.windowIdentifyBytes());
    Executor searches = pending.counting(shared.activityThread());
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
    Executor quickWork = pending.counting(forecastThread);
    finder = new Finder(thread, outbox, view, shared.engine().small(), searches);
    forecast = new Forecast(outbox, shared.engine().small(), quickWork);
  }

  /** Takes up the latest state, moves the camera, and hands notices and questions to the window. */
  public void update() {
    presentation.tour().advance();
    playback.awaitQuickStep();
    // The state is read last, so that it is at least as new as these two.
    boolean pointerCaughtUp = !pointer.isAwaitingCommand();
    List<Consumer<Frontend>> messages = outbox.collect();
    State last = state;
    state = published;
    view.update(state);
    presentation.update(last);
    if (view.isMoving()) {
      frontend.wake();
    }
    playback.look(viewArea(), state);
    identification.update(state, last);
    busyPlaces.update(state, last);
    bookmarks.update(state);
    finder.update(state, last);
    if (state.documentNumber() != last.documentNumber()) {
      pointer.setTool(state.universe().pattern().isEmpty() ? Tool.DRAW : Tool.PAN);
    }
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

  /**
   * Does what Esc does: ends the drag, the paste, the tour, the run, the jump, the load and the
   * search.
   */
  public void stop() {
    pointer.cancel();
    presentation.tour().pause();
    playback.stopWaiting();
    playback.stop();
    identification.cancel();
    busyPlaces.cancel();
    finder.stop();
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

  public PartEditor parts() {
    return parts;
  }

  public Finder finder() {
    return finder;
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

  public Presentation presentation() {
    return presentation;
  }

  public FilmExport filmExport() {
    return filmExport;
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

  /** Returns what the part that is being placed will lead to, as of a moment ago, or no cells. */
  public Pattern forecast() {
    Clip floating = state.floating();
    Pointer.Preview preview = pointer.preview();
    Forecast.Placing placing =
        floating == null || preview == null
            ? null
            : new Forecast.Placing(floating, preview.box(), clipboard.mode());
    int generations =
        settings.get(Setting.FORECAST) ? settings.get(Setting.FORECAST_GENERATIONS) : 0;
    return forecast.cells(state, placing, generations, view.camera().visible());
  }

  /** Returns what the view shows in this frame, to export. */
  public Picture picture() {
    return new Picture(
        shown(),
        view.camera(),
        theme(),
        GridLines.of(presentation.showsGridLines()),
        presentation.figures(),
        false);
  }

  /** Tells whether the tab holds nothing that another pattern could not as well replace. */
  boolean isVacant() {
    return !isLoading
        && !state.unsaved()
        && state.document().file() == null
        && (state.universe().pattern().isEmpty() || Library.isWelcome(state.document().name()));
  }

  void open(Path file) {
    holdWhile(opening.open(file));
  }

  void restore(Orphans.Orphan orphan) {
    holdWhile(opening.restore(orphan.work(), () -> recovery.adopt(orphan.file())));
  }

  private void holdWhile(CompletionStage<?> load) {
    isLoading = true;
    load.whenComplete((result, failure) -> outbox.post(window -> isLoading = false));
  }

  /** Ends the work that serves only the tab in front. */
  void leaveFront() {
    pointer.cancel();
    pointer.exit();
    presentation.tour().pause();
    sampler.show(null);
  }

  /** Ends the threads. Edits still unsaved stay in the recovery file. */
  @Override
  public void close() {
    playback.stop();
    filmExport.close();
    thread.close();
    busyPlaces.cancel();
    finder.dismiss();
    forecastThread.shutdownNow();
    locator.close();
    sampler.close();
    identification.cancel();
    outbox.attempt(recovery::close);
    Threads.finish(background);
    outbox.close();
    playback.close();
  }

  /** Runs on the session's thread after each command, and lets all else catch up with it. */
  private void publish(Session session) {
    playback.endAbandonedWork(session);
    recovery.keep(session);
    published = session.snapshot(playback.isPlaying(session));
    trimmer.watch(session.timeline());
    playback.update(session, published);
    sampler.update(session.timeline(), published, playback.job() != null);
  }

  private ViewArea viewArea() {
    return ViewArea.of(view.camera(), view.destination());
  }
}
