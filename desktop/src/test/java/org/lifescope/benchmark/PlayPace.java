package org.lifescope.benchmark;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.badlogic.gdx.Gdx;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Workbench;
import org.lifescope.explorer.playback.Playback;
import org.lifescope.settings.Setting;
import org.lifescope.ui.Window;

/**
 * Measures Play and panning in the real window, which this process opens on the display that it is
 * given. It reads each frame through the window's private fields, so the program needs no hook for
 * it.
 */
final class PlayPace {
  private static final double PLAY_SECONDS = 15;
  private static final int KEY_PRESSES = 20;
  private static final long MILLIS_BETWEEN_PRESSES = 250;

  private static final double PAN_SECONDS = 4;

  private final Path file;

  private PlayPace(Path file) {
    this.file = file;
  }

  /** Prints a row for one pattern. A process can open only one window. */
  static void measure(Path file) throws IOException {
    inWindow(file, new PlayPace(file)::playAndStep);
  }

  /** Prints the frames a second while panning to and fro, with the labels shown and hidden. */
  static void measurePanning(Path file) throws IOException {
    inWindow(file, new PlayPace(file)::panAtEachScale);
  }

  private static void inWindow(Path file, Runnable measurement) throws IOException {
    CompletableFuture<?> driver = CompletableFuture.runAsync(() -> drive(measurement));
    Window.open(List.of(file), List.of());
    driver.join();
  }

  private static void drive(Runnable measurement) {
    while (Gdx.graphics == null || Gdx.graphics.getFrameId() < 1) {
      sleep(50);
    }
    try {
      settle();
      measurement.run();
    } finally {
      Gdx.app.exit();
    }
  }

  private void panAtEachScale() {
    System.out.println(
        "| Pixels a cell | Figures | Frames/s | With the labels hidden |\n|--:|--:|--:|--:|");
    for (int scaleLog2 : new int[] {2, 3, 4}) {
      inFrame(
          explorer ->
              run(
                  () ->
                      explorer
                          .presentation()
                          .goTo(explorer.presentation().searchLabels("").get(0))));
      inFrame(explorer -> run(() -> explorer.view().zoomTo(scaleLog2)));
      settle();
      int figures = inFrame(explorer -> explorer.presentation().figures().size());
      System.out.printf(
          "| %d | %d | %.0f | %.0f |%n", 1 << scaleLog2, figures, pan(true), pan(false));
    }
  }

  private static double pan(boolean showsLabels) {
    inFrame(explorer -> run(() -> explorer.settings().set(Setting.LABELS, showsLabels)));
    long start = System.nanoTime();
    long firstFrame = Gdx.graphics.getFrameId();
    while (Benchmark.secondsSince(start) < PAN_SECONDS) {
      int pixels = Benchmark.secondsSince(start) < PAN_SECONDS / 2 ? -3 : 3;
      inFrame(explorer -> run(() -> explorer.view().pan(pixels, pixels)));
    }
    return (Gdx.graphics.getFrameId() - firstFrame) / Benchmark.secondsSince(start);
  }

  private void playAndStep() {
    inFrame(explorer -> run(explorer::goToBusyPlace));
    settle();
    inFrame(explorer -> run(() -> explorer.view().zoomTo(0)));
    settle();
    String close = play();
    double pauseSeconds = pause();
    String forward = pressMillis(Playback::nextGeneration, 1);
    String back = pressMillis(Playback::previousGeneration, -1);
    inFrame(explorer -> run(explorer.view()::fit));
    settle();
    System.out.printf(
        "| %s | %s | %s | %s | %.1f | %s |%n",
        file.getFileName(), close, forward, back, pauseSeconds, play());
  }

  /** Returns the generations a second, and how many a second were drawn. */
  private String play() {
    long first = generation();
    long start = System.nanoTime();
    inFrame(explorer -> explorer.playback().play());
    long last = first;
    int drawn = 0;
    while (Benchmark.secondsSince(start) < PLAY_SECONDS) {
      long next = generation();
      drawn += next == last ? 0 : 1;
      last = next;
    }
    return "%.0f | %.1f".formatted((last - first) / PLAY_SECONDS, drawn / PLAY_SECONDS);
  }

  /** Returns the seconds from a pause until the whole pattern has caught up. */
  private double pause() {
    long start = System.nanoTime();
    inFrame(explorer -> explorer.playback().stop());
    settle();
    return Benchmark.secondsSince(start);
  }

  /**
   * Returns the median and the longest time from a command to the end of the frame that shows it.
   */
  private String pressMillis(Function<Playback, ?> command, int generations) {
    double[] millis = new double[KEY_PRESSES];
    for (int i = 0; i < KEY_PRESSES; i++) {
      long expected = generation() + generations;
      sleep(MILLIS_BETWEEN_PRESSES);
      long start = System.nanoTime();
      inFrame(explorer -> command.apply(explorer.playback()));
      while (generation() != expected) {
        Thread.onSpinWait();
      }
      millis[i] = 1000 * Benchmark.secondsSince(start);
    }
    return "%.0f, %.0f"
        .formatted(Benchmark.median(millis), Arrays.stream(millis).max().orElseThrow());
  }

  /**
   * Returns the generation of the frame that was drawn last, once the next one is about to begin.
   */
  private long generation() {
    return inFrame(explorer -> explorer.shown().generation().longValue());
  }

  private static void settle() {
    do {
      inFrame(Explorer::whenIdle).join();
      sleep(30);
    } while (inFrame(explorer -> explorer.view().isMoving() || explorer.job() != null));
  }

  private static <T> T inFrame(Function<Explorer, T> action) {
    return CompletableFuture.supplyAsync(() -> action.apply(explorer()), Gdx.app::postRunnable)
        .join();
  }

  private static boolean run(Runnable action) {
    action.run();
    return true;
  }

  private static Explorer explorer() {
    return ((Workbench) field(field(Gdx.app.getApplicationListener(), "frontend"), "workbench"))
        .front();
  }

  private static Object field(Object owner, String name) {
    try {
      Field field = owner.getClass().getDeclaredField(name);
      field.setAccessible(true);
      return field.get(owner);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void sleep(long millis) {
    LockSupport.parkNanos(MILLISECONDS.toNanos(millis));
  }
}
