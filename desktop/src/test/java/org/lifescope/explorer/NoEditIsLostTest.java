package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Box;
import org.lifescope.testing.Cell;

/**
 * No edit vanishes unless it was saved, the user was asked, or it can be undone and the user was
 * told. Each edit of the model test adds a block of its own, which stays for ever unless it is
 * lost.
 */
class NoEditIsLostTest extends HeadlessWindowTest {
  private static final Cell DRAWN = new Cell(-9, -9);

  /** An edit, known by the column of its block. */
  private record Edit(long column, long generation) {}

  /** What undo should bring back. */
  private record Moment(long generation, List<Edit> edits) {}

  private final Deque<Moment> undoable = new ArrayDeque<>();
  private final Deque<Moment> redoable = new ArrayDeque<>();
  private Moment now = new Moment(0, List.of());
  private long lastColumn;
  private Path file;

  static IntStream seeds() {
    return IntStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyMixOfEditsMovesUndoSaveAndQuit(int seed) throws IOException {
    Random random = new Random(seed);
    file = window.open(GLIDER);
    for (int turn = 0; turn < 40; turn++) {
      window.notices.clear();
      switch (random.nextInt(10)) {
        case 0, 1 -> edit();
        case 2, 3, 4 -> moveInTime(random);
        case 5 -> revisit(undoable, redoable, window.editor::undo);
        case 6 -> revisit(redoable, undoable, window.editor::redo);
        case 7 -> save();
        default -> quit(random.nextBoolean());
      }
      assertThat(window.universe().generation()).isEqualTo(now.generation);
      assertThat(blocksIn(window.cells())).isEqualTo(columnsUpTo(now.generation));
    }
  }

  private void edit() {
    lastColumn -= 10;
    window.editor.select(Box.of(lastColumn, -20, 2, 2));
    window.editor.randomFill(1, 1);
    List<Edit> kept = new ArrayList<>(now.edits);
    if (kept.removeIf(edit -> edit.generation > now.generation)) {
      assertThat(window.lastNotice()).contains("replaced your edit", "Undo");
    }
    kept.add(new Edit(lastColumn, now.generation));
    goOnTo(new Moment(now.generation, kept));
  }

  private void moveInTime(Random random) {
    long target = random.nextInt(12);
    switch (random.nextInt(5)) {
      case 0 -> {
        window.playback.nextGeneration();
        target = now.generation + 1;
      }
      case 1 -> {
        window.playback.previousGeneration();
        target = Math.max(0, now.generation - 1);
      }
      case 2 -> {
        window.playback.reset();
        target = 0;
      }
      case 3 -> window.playback.goTo(big(target));
      default -> {
        window.playback.scrubTo(big(target));
        window.playback.endScrub();
      }
    }
    if (target != now.generation) {
      goOnTo(new Moment(target, now.edits));
    }
  }

  private void goOnTo(Moment next) {
    undoable.push(now);
    redoable.clear();
    now = next;
  }

  private void revisit(Deque<Moment> from, Deque<Moment> to, Runnable command) {
    command.run();
    if (!from.isEmpty()) {
      to.push(now);
      now = from.pop();
    }
  }

  private void save() throws IOException {
    window.saving.save();
    String notice = window.lastNotice();
    assertThat(blocksInFile()).isEqualTo(columnsUpTo(now.generation));
    assertThat(notice.contains("without your edit")).isEqualTo(!fileHoldsEveryEdit());
  }

  /** Asks to quit, but keeps the window, so that the test can go on. */
  private void quit(boolean saving) throws IOException {
    AtomicBoolean exited = new AtomicBoolean();
    window.saving.requestClose(() -> exited.set(true));
    window.settle();
    assertThat(exited.get()).isEqualTo(window.questions.isEmpty());
    if (saving && !exited.get()) {
      window.answer("Save");
      assertThat(exited).isTrue();
      long last = now.edits.stream().mapToLong(Edit::generation).max().orElse(0);
      if (last > now.generation) {
        goOnTo(new Moment(last, now.edits));
      }
    }
    window.questions.clear();
    assertThat(!exited.get() || fileHoldsEveryEdit()).as("quit with every edit saved").isTrue();
  }

  private boolean fileHoldsEveryEdit() throws IOException {
    return blocksInFile().containsAll(columnsUpTo(Long.MAX_VALUE));
  }

  private Set<Long> columnsUpTo(long generation) {
    return now.edits.stream()
        .filter(edit -> edit.generation <= generation)
        .map(Edit::column)
        .collect(Collectors.toSet());
  }

  private Set<Cell> cellsInFile() throws IOException {
    return Cell.setOf(PatternFiles.read(file).universe().pattern());
  }

  private Set<Long> blocksInFile() throws IOException {
    return blocksIn(cellsInFile());
  }

  private static Set<Long> blocksIn(Set<Cell> cells) {
    Set<Long> columns = new HashSet<>();
    cells.stream()
        .filter(cell -> cell.y() == -20 && cell.x() % 10 == 0)
        .forEach(cell -> columns.add(cell.x()));
    return columns;
  }

  private void drawAtGenerationFour() throws IOException {
    file = window.open(GLIDER);
    window.playback.goTo("4");
    window.settle();
    window.toggle(DRAWN.x(), DRAWN.y());
    window.settle();
  }

  @ParameterizedTest
  @ValueSource(strings = {"reset", "back", "go to", "scrub"})
  void savingAnEarlierGenerationLeavesTheEditUnsaved(String way) throws IOException {
    drawAtGenerationFour();
    switch (way) {
      case "reset" -> window.playback.reset();
      case "back" -> window.playback.previousGeneration();
      case "go to" -> window.playback.goTo("2");
      default -> window.playback.scrubTo(big(1));
    }
    window.settle();
    window.saving.save();
    assertThat(window.lastNotice()).endsWith("without your edit at generation 4.");

    window.saving.requestClose(() -> {});
    window.settle();
    assertThat(window.questions.element().text()).contains("go on to generation 4");
    window.answer("Save");
    assertThat(cellsInFile()).hasSize(6).contains(DRAWN);
  }

  @Test
  void aRunPassesThroughTheEditAndSaysSo() throws IOException {
    drawAtGenerationFour();
    window.playback.reset();
    window.settle();
    window.playback.play();
    window.until(() -> window.explorer.state().universe().generation().intValue() > 4);
    window.playback.stop();
    assertThat(window.lastNotice()).contains("includes your edit at generation 4");
    window.playback.goTo("4");
    assertThat(window.cells()).contains(DRAWN);
  }
}
