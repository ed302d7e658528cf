package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Question;
import org.lifescope.explorer.playback.Playback;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.session.State;
import org.lifescope.session.Stroke;
import org.lifescope.settings.Settings;
import org.lifescope.testing.Cell;

/** An explorer whose window is the test: it draws frames on demand and records what it is told. */
final class HeadlessWindow implements Frontend, AutoCloseable {
  static final String GLIDER = "bo$2bo$3o!";
  static final String R_PENTOMINO = "b2o$2o$bo!";

  final List<Notice> notices = new ArrayList<>();
  final Deque<Question> questions = new ArrayDeque<>();
  final AtomicInteger wakes = new AtomicInteger();
  final Workbench workbench;

  // These are of the tab that was in front in the latest frame.
  Explorer explorer;
  Opening opening;
  Saving saving;
  Playback playback;
  Editor editor;

  String clipboard = "";
  Path suggestion;
  Consumer<Path> saveDialog;

  private final Path folder;

  HeadlessWindow(Path folder) {
    this(folder, Engine.builder().memoryBytes(64 << 20).build(), 64 << 20);
  }

  HeadlessWindow(Path folder, Engine engine, long historyBytes) {
    this.folder = folder;
    workbench =
        new Workbench(this, new Settings(folder.resolve("home")), List.of(), engine, historyBytes);
    followFront();
    explorer.view().resize(800, 600);
  }

  private void followFront() {
    explorer = workbench.front();
    opening = explorer.opening();
    saving = explorer.saving();
    playback = explorer.playback();
    editor = explorer.editor();
  }

  private void drawFrame() {
    workbench.update();
    followFront();
  }

  static BigInteger big(long value) {
    return BigInteger.valueOf(value);
  }

  /** Opens a file of this content, with the corner of its cells at (0, 0). */
  Path open(String rle) throws IOException {
    Path file = Files.writeString(folder.resolve("opened.rle"), rle);
    opening.open(file);
    settle();
    return file;
  }

  Path open(Universe universe) throws IOException {
    Path file = folder.resolve("opened.mc");
    PatternFiles.write(universe, Description.NONE, file);
    opening.open(file);
    settle();
    return file;
  }

  /** Puts a cell in the middle of the view, at 2^scaleLog2 pixels a cell. */
  void lookAt(long x, long y, double scaleLog2) {
    explorer.view().goTo(Camera.of(1, 1).centredOn(big(x), big(y)).withScaleLog2(scaleLog2));
    settle();
  }

  void toggle(long x, long y) {
    editor.draw(new Stroke(big(x), big(y), 1), big(x), big(y));
  }

  /** Waits for every command, draws frames until the camera is still, and returns the state. */
  State settle() {
    // A frame may take up a message that starts more work, perhaps in another tab.
    for (int lastWakes = -1; lastWakes != wakes.get(); ) {
      assertThat(workbench.whenIdle()).succeedsWithin(Duration.ofSeconds(60));
      lastWakes = wakes.get();
      until(() -> !explorer.view().isMoving());
      lastWakes = workbench.whenIdle().isDone() ? lastWakes : -1;
    }
    return explorer.state();
  }

  /** Draws frames until something shows that no future marks, such as the middle of a run. */
  void until(BooleanSupplier condition) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
    for (drawFrame(); !condition.getAsBoolean(); drawFrame()) {
      assertThat(deadline - System.nanoTime()).as("time left, after %s", notices).isPositive();
      LockSupport.parkNanos(200_000);
    }
  }

  Universe universe() {
    return settle().universe();
  }

  Set<Cell> cells() {
    return Cell.setOf(universe().pattern());
  }

  String lastNotice() {
    settle();
    return notices.get(notices.size() - 1).text();
  }

  void answer(String label) {
    settle();
    questions.pop().answers().stream()
        .filter(answer -> answer.label().equals(label))
        .findFirst()
        .orElseThrow()
        .action()
        .run();
    settle();
  }

  @Override
  public void wake() {
    wakes.incrementAndGet();
  }

  @Override
  public void show(Notice notice) {
    notices.add(notice);
  }

  @Override
  public void ask(Question question) {
    questions.add(question);
  }

  @Override
  public void chooseSaveFile(Path suggestion, Consumer<Path> chosen) {
    this.suggestion = suggestion;
    saveDialog = chosen;
  }

  @Override
  public String clipboard() {
    return clipboard;
  }

  @Override
  public void setClipboard(String text) {
    clipboard = text;
  }

  @Override
  public void close() {
    workbench.close();
    assertThat(notices).noneMatch(notice -> notice.text().startsWith("Internal error"));
  }
}
