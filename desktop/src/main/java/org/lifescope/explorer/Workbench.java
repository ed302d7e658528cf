package org.lifescope.explorer;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.playback.SharedEngine;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.library.Entry;
import org.lifescope.library.Library;
import org.lifescope.platform.MemoryPlan;
import org.lifescope.platform.Threads;
import org.lifescope.raster.Camera;
import org.lifescope.rule.Rule;
import org.lifescope.settings.Settings;

/**
 * The tabs of a window, each an {@link Explorer}. There is always one in front, and another may be
 * shown beside it. The render thread makes every call, and begins each frame with {@link #update}.
 */
public final class Workbench implements AutoCloseable {
  private static final int MAX_TABS = 50;

  private final Frontend frontend;
  private final List<Path> ruleFolders;
  private final Shared shared;
  private final PendingWork pending = new PendingWork();
  private final ScheduledExecutorService background = Threads.single("settings");
  private final Orphans orphans;
  private final List<Explorer> tabs = new CopyOnWriteArrayList<>();
  private Explorer front;
  private @Nullable Explorer beside;

  /** Starts with one empty tab, and asks about any work that a crash left behind. */
  public Workbench(Frontend frontend, Settings settings, List<Path> ruleFolders) {
    this(
        frontend,
        settings,
        ruleFolders,
        Engine.builder().memoryBytes(MemoryPlan.ofHeap().windowEngineBytes()).build(),
        MemoryPlan.ofHeap().historyBytes());
  }

  Workbench(
      Frontend frontend,
      Settings settings,
      List<Path> ruleFolders,
      Engine engine,
      long historyBytes) {
    this.frontend = frontend;
    this.ruleFolders = ruleFolders;
    Engine small = Engine.builder().memoryBytes(MemoryPlan.ofHeap().cropBytes()).threads(1).build();
    shared =
        new Shared(
            settings,
            new SharedEngine(engine, small),
            new Library(settings, frontend::wake),
            new CopiedCells(),
            new Outbox(frontend),
            Threads.single("identify"),
            Threads.single("activity"),
            () -> historyBytes / Math.max(1, tabs.size()));
    orphans = new Orphans(shared.outbox(), pending.counting(background));
    front = newExplorer();
    tabs.add(front);
    settings.onChange(this::saveSettingsSoon);
    orphans.offer(Recovery.folderIn(settings), MAX_TABS, this::restore);
  }

  /** Brings every tab up to date, so that a jump goes on in one that is not in front. */
  public void update() {
    List<Consumer<Frontend>> messages = shared.outbox().collect();
    tabs.forEach(Explorer::update);
    messages.forEach(message -> message.accept(frontend));
  }

  /** Completes when no tab has work under way. */
  public CompletableFuture<?> whenIdle() {
    return CompletableFuture.allOf(
        Stream.concat(Stream.of(pending.whenIdle()), tabs.stream().map(Explorer::whenIdle))
            .toArray(CompletableFuture<?>[]::new));
  }

  public List<Explorer> tabs() {
    return List.copyOf(tabs);
  }

  /** Returns the tab that commands go to. */
  public Explorer front() {
    return front;
  }

  /** Returns the one or two tabs that are on screen, from left to right. */
  public List<Explorer> shown() {
    return tabs.stream().filter(tab -> tab == front || tab == beside).toList();
  }

  /** Brings a tab to the front. If it is shown beside the front one, both stay on screen. */
  public void select(Explorer tab) {
    if (tab != front && tabs.contains(tab)) {
      front.leaveFront();
      beside = tab == beside ? front : beside;
      front = tab;
      frontend.wake();
    }
  }

  /** Selects the tab so many places to the right, going round at the ends. */
  public void selectNext(int places) {
    select(tabs.get(Math.floorMod(tabs.indexOf(front) + places, tabs.size())));
  }

  /** Shows a neighbouring tab beside the front one, or a duplicate if there is none; or stops. */
  public void toggleBeside() {
    if (beside != null) {
      beside = null;
      return;
    }
    if (tabs.size() == 1) {
      duplicate();
    }
    int index = tabs.indexOf(front);
    beside = tabs.get(index == 0 ? 1 : index - 1);
  }

  /** Opens an empty tab under the present rule. */
  public void openTab() {
    Rule rule = front.state().universe().rule();
    addTab().ifPresent(tab -> tab.opening().openEmpty(rule));
  }

  /** Opens each file in a tab of its own, and brings the first to the front. */
  public void openAll(List<Path> files) {
    List<Explorer> opened = new ArrayList<>();
    for (Path file : files) {
      Optional<Explorer> tab = opened.isEmpty() ? vacantTab() : addTab();
      if (tab.isEmpty()) {
        break;
      }
      tab.get().open(file);
      opened.add(tab.get());
    }
    opened.stream().findFirst().ifPresent(this::select);
  }

  /** Opens a pattern of the library, in a tab of its own unless the one in front is vacant. */
  public void open(Entry entry) {
    vacantTab().ifPresent(tab -> tab.opening().open(entry));
  }

  /** Opens the generation on screen in another tab, with the same view and no history. */
  public void duplicate() {
    Explorer original = front;
    Camera camera = original.view().destination();
    addTab()
        .ifPresent(
            tab ->
                tab.opening()
                    .openCopy(original.opening().takeCopy(), () -> tab.view().jumpTo(camera)));
  }

  /** Closes a tab once its edits have been saved or given up. An empty tab replaces the last. */
  public void requestClose(Explorer tab) {
    if (tab.state().unsaved()) {
      select(tab);
    }
    tab.saving().requestClose(() -> remove(tab));
  }

  /** Asks about each unsaved tab in turn. No edit is given up unless every answer is given. */
  public void requestQuit(Runnable exit) {
    confirmClosing(tabs.iterator(), () -> {}, exit);
  }

  /** Ends the threads and writes the settings. Edits still unsaved stay in the recovery files. */
  @Override
  public void close() {
    tabs.forEach(tab -> tab.playback().stop());
    tabs.forEach(Explorer::close);
    shared.outbox().attempt(shared.settings()::save);
    Threads.finish(background);
    shared.outbox().attempt(orphans::close);
    shared.close();
  }

  private void confirmClosing(Iterator<Explorer> rest, Runnable discardEarlier, Runnable exit) {
    if (!rest.hasNext()) {
      discardEarlier.run();
      exit.run();
      return;
    }
    Explorer tab = rest.next();
    if (tab.state().unsaved()) {
      select(tab);
    }
    tab.saving()
        .confirmClosing(
            discard ->
                confirmClosing(
                    rest,
                    () -> {
                      discardEarlier.run();
                      discard.run();
                    },
                    exit));
  }

  private void remove(Explorer tab) {
    if (!tabs.contains(tab)) {
      return;
    }
    if (tabs.size() == 1) {
      openTab();
    } else if (tab == front) {
      int index = tabs.indexOf(tab);
      select(beside != null ? beside : tabs.get(index == tabs.size() - 1 ? index - 1 : index + 1));
    }
    beside = tab == beside ? null : beside;
    tabs.remove(tab);
    tab.close();
    shared.engine().releaseSoon();
    frontend.wake();
  }

  private void restore(Orphans.Orphan orphan) {
    vacantTab().ifPresent(tab -> tab.restore(orphan));
  }

  private Optional<Explorer> vacantTab() {
    return front.isVacant() ? Optional.of(front) : addTab();
  }

  /** Adds a tab after the front one and selects it, unless that would be too many. */
  private Optional<Explorer> addTab() {
    if (tabs.size() == MAX_TABS) {
      frontend.show(Notice.error("A window holds at most " + MAX_TABS + " tabs."));
      return Optional.empty();
    }
    Explorer tab = newExplorer();
    tab.view().resize(front.view().camera().width(), front.view().camera().height());
    tabs.add(tabs.indexOf(front) + 1, tab);
    select(tab);
    return Optional.of(tab);
  }

  private Explorer newExplorer() {
    Explorer tab = new Explorer(frontend, shared, explorer -> explorer == front);
    tab.rules().lookFirstIn(ruleFolders);
    return tab;
  }

  private void saveSettingsSoon() {
    var unused = background.schedule(this::saveSettings, 1, SECONDS);
  }

  private void saveSettings() {
    try {
      shared.settings().save();
    } catch (IOException | RuntimeException e) {
      shared.outbox().show(Notice.warning("The settings cannot be saved: " + Outbox.explain(e)));
    }
  }
}
