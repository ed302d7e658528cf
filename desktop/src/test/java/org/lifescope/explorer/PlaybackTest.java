package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.R_PENTOMINO;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;
import org.lifescope.session.Speed;
import org.lifescope.testing.Cell;
import org.lifescope.testing.SmallLife;

class PlaybackTest extends HeadlessWindowTest {
  @Test
  void anyWalkThroughTimeShowsTheCellsOfItsGeneration() throws IOException {
    window.open(R_PENTOMINO);
    List<Set<Cell>> truth = new ArrayList<>(List.of(window.cells()));
    Random random = new Random(1);
    int generation = 0;
    window.playback.setSpeed(Speed.DEFAULT.withStep(big(8)));
    for (int i = 0; i < 300; i++) {
      switch (random.nextInt(6)) {
        case 0 -> {
          generation = random.nextInt(300);
          window.playback.goTo("" + generation);
        }
        case 1 -> {
          window.playback.previousGeneration();
          generation = Math.max(0, generation - 1);
        }
        case 2 -> {
          window.playback.step();
          generation += 8;
        }
        case 3 -> {
          window.playback.stepBack();
          generation = Math.max(0, generation - 8);
        }
        case 4 -> {
          window.playback.goTo("+5");
          generation += 5;
        }
        default -> {
          window.playback.nextGeneration();
          generation++;
        }
      }
      while (truth.size() <= generation) {
        truth.add(SmallLife.after(truth.get(truth.size() - 1), 1));
      }
      if (random.nextBoolean()) {
        assertThat(window.universe().generation()).isEqualTo(generation);
        assertThat(window.cells()).isEqualTo(truth.get(generation));
      }
    }
  }

  @Test
  void aPatternRunPastItsDeathCanBeTakenBackToItsLastCells() throws IOException {
    window.open("6bo$2o$bo3b3o!");
    window.playback.setSpeed(Speed.DEFAULT.withStep(big(1 << 20)));
    window.playback.play();
    window.until(() -> window.explorer.state().universe().generation().bitLength() > 22);
    window.explorer.stop();
    assertThat(window.cells()).isEmpty();

    window.playback.goTo("129");
    assertThat(window.cells()).hasSize(2);
  }

  @Test
  void aRunIsUndoneAsOneStep() throws IOException {
    window.open(GLIDER);
    window.playback.runOrPause();
    window.until(() -> window.explorer.state().universe().generation().intValue() >= 5);
    assertThat(window.explorer.state().playing()).isTrue();
    window.playback.runOrPause();
    Universe end = window.universe();

    window.editor.undo();
    assertThat(window.universe().generation()).isZero();
    assertThat(window.settle().timeline().undo()).isNull();
    window.editor.redo();
    assertThat(window.universe()).isEqualTo(end);
    assertThat(window.settle().unsaved()).isFalse();
  }

  @Test
  void playKeepsToMultiplesOfAnyStep() throws IOException {
    window.open(GLIDER);
    window.playback.setSpeed(Speed.DEFAULT.withStep(big(35_328)));
    window.playback.play();
    window.until(() -> window.explorer.shown().generation().longValue() > 5 * 35_328);
    window.playback.stop();

    long cells = window.universe().generation().longValue() / 4;
    assertThat(cells % (35_328 / 4)).isZero();
    assertThat(window.universe().pattern().bounds()).isEqualTo(Box.of(cells, cells, 3, 3));
  }

  @Test
  void aDoublingRunRaisesItsStep() throws IOException {
    window.open(GLIDER);
    window.playback.toggleDoubling();
    window.playback.play();
    window.until(() -> window.explorer.state().speed().step().intValue() >= 4);
    window.playback.slower();
    window.playback.stop();
    assertThat(window.settle().speed().doubling()).isFalse();
  }

  @Test
  void aLongJumpShowsProgressAndStopsWithATrueGeneration() {
    window.opening.openSoup(new Soup(1024, 1024, 400_000, 1), Rule.parse("B34/S34"));
    Universe start = window.universe();
    window.playback.goTo("1e9");
    window.until(() -> window.explorer.shown().generation().signum() > 0);
    Universe preview = window.explorer.shown();
    assertThat(window.explorer.job().label()).isEqualTo("Going to generation 1,000,000,000");
    assertThat(window.explorer.job().detail()).matches("At [1-9].*");

    window.explorer.stop();
    Universe stopped = window.universe();
    assertThat(window.explorer.job()).isNull();
    try (Engine engine = Engine.create()) {
      assertThat(preview).isEqualTo(engine.advance(start, preview.generation().longValueExact()));
      assertThat(stopped).isEqualTo(engine.advance(start, stopped.generation().longValueExact()));
    }
  }

  @Test
  void aJumpOutlastsASelectionButNotAnEdit() {
    window.opening.openSoup(new Soup(512, 512, 100_000, 1), Rule.parse("B34/S34"));
    Universe start = window.universe();
    window.playback.goTo("1e9");
    window.editor.select(Box.of(0, 0, 9, 9));
    window.until(
        () -> window.explorer.state().selection() != null && window.explorer.job() != null);

    window.editor.clearOutside();
    Universe edited = window.universe();
    try (Engine engine = Engine.create()) {
      Pattern shown = engine.advance(start, edited.generation().longValueExact()).pattern();
      assertThat(edited.pattern()).isEqualTo(shown.crop(Box.of(0, 0, 9, 9)));
    }
    assertThat(window.settle().baseline()).isSameAs(edited);
  }

  @Test
  void runningOutOfMemoryIsANoticeWithTheUniverseIntact() throws IOException {
    replaceWindow(
        new HeadlessWindow(folder, Engine.builder().memoryBytes(1 << 20).build(), 1 << 30));
    window.opening.openSoup(new Soup(4096, 4096, 600_000, 1), Rule.parse("B2/S"));
    Universe start = window.universe();
    window.playback.goTo("1e6");
    assertThat(window.lastNotice()).contains("out of memory");

    window.playback.reset();
    assertThat(window.universe()).isEqualTo(start);
    window.open(GLIDER);
    window.playback.goTo("4");
    assertThat(window.universe().pattern().bounds()).isEqualTo(Box.of(1, 1, 3, 3));
  }

  @Test
  void movingInTimePassesThroughEditsUntilTheyAreDropped() throws IOException {
    window.open(GLIDER);
    window.playback.goTo("40");
    window.settle();
    Stream.of(0, 1, 2).forEach(x -> window.toggle(x - 30, 0));
    window.playback.goTo("80");
    assertThat(window.cells()).hasSize(8);

    window.playback.scrubTo(big(39));
    assertThat(window.cells()).hasSize(5);
    window.playback.scrubTo(big(61));
    assertThat(window.cells()).hasSize(8);
    assertThat(window.settle().timeline().editedGenerations()).containsExactly(big(40));
    assertThat(window.settle().timeline().end()).isEqualTo(80);

    window.playback.reset();
    window.settle();
    window.playback.goTo("80");
    assertThat(window.cells()).hasSize(8);

    window.playback.reset();
    window.settle();
    window.editor.dropLaterEdits();
    assertThat(window.lastNotice()).contains("Dropped your edit at generation 40");
    window.playback.goTo("80");
    assertThat(window.cells()).hasSize(5);
    window.editor.undo();
    window.editor.undo();
    window.editor.undo();
    assertThat(window.cells()).hasSize(8);
  }

  @Test
  void thereIsNoGoingBeforeTheFilesOwnGeneration() throws IOException {
    window.open("#CXRLE Gen=500\nx = 3, y = 3\n" + GLIDER);
    window.playback.goTo("+4");
    window.playback.goTo("100");
    assertThat(window.universe().generation()).isEqualTo(500);
    assertThat(window.lastNotice()).isEqualTo("This pattern starts at generation 500.");
    assertThatThrownBy(() -> window.playback.goTo("soon")).hasMessageContaining("soon");
    assertThatThrownBy(() -> window.playback.goTo("2^999999999"))
        .isInstanceOf(LimitException.class);
  }

  @Test
  void activityIsWhatTheLastStepChanged() throws IOException {
    window.open("3o5b2o$8b2o!");
    window.playback.nextGeneration();
    assertThat(window.settle().changes().isEmpty()).isTrue();
    window.playback.toggleActivity();
    assertThat(Cell.setOf(window.settle().changes()))
        .containsExactlyInAnyOrder(new Cell(0, 0), new Cell(2, 0), new Cell(1, -1), new Cell(1, 1));
  }

  @Test
  void fromAfarOnlyWhatWorksIsActiveAndGlidersAreNot() throws IOException {
    // Gliders bound four ways, a block, and a cell that dies.
    window.open("bo9bo8b3o7b3o7b2o8bo$2bo7bo11bo7bo9b2o$3o7b3o8bo9bo!");
    window.playback.toggleActivity();
    window.explorer.view().zoomAtOnce(0, 0, -8);
    assertThat(Cell.setOf(activeCells())).containsExactly(new Cell(50, 0));

    window.explorer.view().zoomAtOnce(0, 0, -20);
    assertThat(activeCells().population()).isEqualTo(9);
  }

  /** The first frame starts a search, and the one after it shows what was found. */
  private Pattern activeCells() {
    window.settle();
    window.explorer.activeCells();
    window.settle();
    return window.explorer.activeCells();
  }

  @Test
  void thePopulationsSeenAreExportedAsCsv() throws IOException {
    window.open(R_PENTOMINO);
    for (String generation : List.of("1103", "1", "2")) {
      window.playback.goTo(generation);
      window.settle();
    }
    window.saving.exportPopulations(folder.resolve("log.csv"));
    window.settle();
    assertThat(folder.resolve("log.csv"))
        .hasContent("generation,population\n0,5\n1,6\n2,7\n1103,116\n");
  }

  @Test
  void anIdleExplorerAsksForNoFrames() throws Exception {
    window.open(GLIDER);
    window.playback.step();
    window.settle();
    Thread.sleep(100);
    int wakes = window.wakes.get();
    Thread.sleep(400);
    window.explorer.update();
    assertThat(window.wakes).hasValue(wakes);
  }

  @Test
  void thePastIsShedToFitTheBudget() {
    replaceWindow(new HeadlessWindow(folder, Engine.create(), 400_000));
    window.editor.select(Box.of(0, 0, 256, 256));
    for (int i = 0; i < 30; i++) {
      window.editor.randomFill(0.5, 1);
    }

    // A fill is about 350 nodes of 150 bytes, so seven fit beside the present one.
    window.until(() -> stepsOfUndo() <= 8);
    assertThat(stepsOfUndo()).isPositive();
    assertThat(window.universe().pattern().population()).isEqualTo(256 * 128);
  }

  private int stepsOfUndo() {
    int steps = 0;
    for (; window.settle().timeline().undo() != null; steps++) {
      window.editor.undo();
    }
    for (int i = 0; i < steps; i++) {
      window.editor.redo();
    }
    return steps;
  }
}
