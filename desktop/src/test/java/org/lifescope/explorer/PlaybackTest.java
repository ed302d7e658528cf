package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.explorer.Desk.GLIDER;
import static org.lifescope.explorer.Desk.R_PENTOMINO;
import static org.lifescope.explorer.Desk.big;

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
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.PlainLife;
import org.lifescope.session.Soup;
import org.lifescope.session.Speed;
import org.lifescope.testing.Cell;

class PlaybackTest extends DeskTest {
  @Test
  void anyWalkThroughTimeShowsTheCellsOfItsGeneration() throws IOException {
    desk.open(R_PENTOMINO);
    List<Set<Cell>> truth = new ArrayList<>(List.of(desk.cells()));
    Random random = new Random(1);
    int generation = 0;
    desk.playback.setSpeed(new Speed(3, false));
    for (int i = 0; i < 300; i++) {
      switch (random.nextInt(6)) {
        case 0 -> {
          generation = random.nextInt(300);
          desk.playback.goTo("" + generation);
        }
        case 1 -> {
          desk.playback.previousGeneration();
          generation = Math.max(0, generation - 1);
        }
        case 2 -> {
          desk.playback.step();
          generation += 8;
        }
        case 3 -> {
          desk.playback.stepBack();
          generation = Math.max(0, generation - 8);
        }
        case 4 -> {
          desk.playback.goTo("+5");
          generation += 5;
        }
        default -> {
          desk.playback.nextGeneration();
          generation++;
        }
      }
      while (truth.size() <= generation) {
        truth.add(PlainLife.advance(truth.get(truth.size() - 1), 1));
      }
      if (random.nextBoolean()) {
        assertThat(desk.universe().generation()).isEqualTo(generation);
        assertThat(desk.cells()).isEqualTo(truth.get(generation));
      }
    }
  }

  @Test
  void aPatternRunPastItsDeathCanBeTakenBackToItsLastCells() throws IOException {
    desk.open("6bo$2o$bo3b3o!");
    desk.playback.setSpeed(new Speed(20, false));
    desk.playback.run();
    desk.until(() -> desk.explorer.state().universe().generation().bitLength() > 22);
    desk.explorer.stop();
    assertThat(desk.cells()).isEmpty();

    desk.playback.goTo("129");
    assertThat(desk.cells()).hasSize(2);
  }

  @Test
  void aRunIsUndoneAsOneStep() throws IOException {
    desk.open(GLIDER);
    desk.playback.runOrPause();
    desk.until(() -> desk.explorer.state().universe().generation().intValue() >= 5);
    assertThat(desk.explorer.state().running()).isTrue();
    desk.playback.runOrPause();
    Universe end = desk.universe();

    desk.editor.undo();
    assertThat(desk.universe().generation()).isZero();
    assertThat(desk.settle().timeline().undo()).isNull();
    desk.editor.redo();
    assertThat(desk.universe()).isEqualTo(end);
    assertThat(desk.settle().unsaved()).isFalse();
  }

  @Test
  void aDoublingRunRaisesItsStep() throws IOException {
    desk.open(GLIDER);
    desk.playback.toggleDoubling();
    desk.playback.run();
    desk.until(() -> desk.explorer.state().speed().stepLog2() >= 2);
    desk.playback.slower();
    desk.playback.stop();
    assertThat(desk.settle().speed().doubling()).isFalse();
  }

  @Test
  void aLongJumpShowsProgressAndStopsWithATrueGeneration() {
    desk.opening.openSoup(new Soup(1024, 1024, 400_000, 1), Rule.parse("B34/S34"));
    Universe start = desk.universe();
    desk.playback.goTo("1e9");
    desk.until(() -> desk.explorer.job() != null);
    assertThat(desk.explorer.job().label()).isEqualTo("Going to generation 1,000,000,000");

    desk.explorer.stop();
    Universe stopped = desk.universe();
    assertThat(desk.explorer.job()).isNull();
    try (Engine engine = Engine.create()) {
      assertThat(stopped).isEqualTo(engine.advance(start, stopped.generation().longValueExact()));
    }
  }

  @Test
  void aJumpOutlastsASelectionButNotAnEdit() {
    desk.opening.openSoup(new Soup(512, 512, 100_000, 1), Rule.parse("B34/S34"));
    Universe start = desk.universe();
    desk.playback.goTo("1e9");
    desk.editor.select(Box.of(0, 0, 9, 9));
    desk.until(() -> desk.explorer.state().selection() != null && desk.explorer.job() != null);

    desk.editor.clearOutside();
    assertThat(desk.universe())
        .isEqualTo(start.withPattern(start.pattern().crop(Box.of(0, 0, 9, 9))));
  }

  @Test
  void runningOutOfMemoryIsANoticeWithTheUniverseIntact() throws IOException {
    replaceDesk(new Desk(folder, Engine.builder().memoryBytes(1 << 20).build(), 1 << 30));
    desk.opening.openSoup(new Soup(4096, 4096, 600_000, 1), Rule.parse("B2/S"));
    Universe start = desk.universe();
    desk.playback.goTo("1e6");
    assertThat(desk.lastNotice()).contains("out of memory");

    desk.playback.reset();
    assertThat(desk.universe()).isEqualTo(start);
    desk.open(GLIDER);
    desk.playback.goTo("4");
    assertThat(desk.universe().pattern().bounds()).isEqualTo(Box.of(1, 1, 3, 3));
  }

  @Test
  void movingInTimePassesThroughEditsUntilTheyAreDropped() throws IOException {
    desk.open(GLIDER);
    desk.playback.goTo("40");
    desk.settle();
    Stream.of(0, 1, 2).forEach(x -> desk.toggle(x - 30, 0));
    desk.playback.goTo("80");
    assertThat(desk.cells()).hasSize(8);

    desk.playback.scrubTo(big(39));
    assertThat(desk.cells()).hasSize(5);
    desk.playback.scrubTo(big(61));
    assertThat(desk.cells()).hasSize(8);
    assertThat(desk.settle().timeline().edits()).containsExactly(big(40));
    assertThat(desk.settle().timeline().end()).isEqualTo(80);

    desk.playback.reset();
    desk.settle();
    desk.playback.goTo("80");
    assertThat(desk.cells()).hasSize(8);

    desk.playback.reset();
    desk.settle();
    desk.editor.dropLaterEdits();
    assertThat(desk.lastNotice()).contains("Dropped your edit at generation 40");
    desk.playback.goTo("80");
    assertThat(desk.cells()).hasSize(5);
    desk.editor.undo();
    desk.editor.undo();
    desk.editor.undo();
    assertThat(desk.cells()).hasSize(8);
  }

  @Test
  void thereIsNoGoingBeforeTheFilesOwnGeneration() throws IOException {
    desk.open("#CXRLE Gen=500\nx = 3, y = 3\n" + GLIDER);
    desk.playback.goTo("+4");
    desk.playback.goTo("100");
    assertThat(desk.universe().generation()).isEqualTo(500);
    assertThat(desk.lastNotice()).isEqualTo("This pattern starts at generation 500.");
    assertThatThrownBy(() -> desk.playback.goTo("soon")).hasMessageContaining("soon");
    assertThatThrownBy(() -> desk.playback.goTo("2^999999999")).isInstanceOf(LimitException.class);
  }

  @Test
  void activityIsWhatTheLastStepChanged() throws IOException {
    desk.open("3o5b2o$8b2o!");
    desk.playback.nextGeneration();
    assertThat(desk.settle().changes().isEmpty()).isTrue();
    desk.playback.toggleActivity();
    assertThat(Cell.setOf(desk.settle().changes()))
        .containsExactlyInAnyOrder(new Cell(0, 0), new Cell(2, 0), new Cell(1, -1), new Cell(1, 1));
  }

  @Test
  void fromAfarOnlyWhatWorksIsActiveAndGlidersAreNot() throws IOException {
    // Gliders bound four ways, a block, and a cell that dies.
    desk.open("bo9bo8b3o7b3o7b2o8bo$2bo7bo11bo7bo9b2o$3o7b3o8bo9bo!");
    desk.playback.toggleActivity();
    desk.explorer.view().zoomAtOnce(0, 0, -8);
    desk.settle();
    desk.until(() -> !desk.explorer.activeCells().isEmpty());
    assertThat(Cell.setOf(desk.explorer.activeCells())).containsExactly(new Cell(50, 0));

    desk.explorer.view().zoomAtOnce(0, 0, -20);
    desk.until(() -> desk.explorer.activeCells().population().intValue() == 9);
  }

  @Test
  void thePopulationsSeenAreExportedAsCsv() throws IOException {
    desk.open(R_PENTOMINO);
    for (String generation : List.of("1103", "1", "2")) {
      desk.playback.goTo(generation);
      desk.settle();
    }
    desk.saving.exportPopulations(folder.resolve("log.csv"));
    desk.settle();
    assertThat(folder.resolve("log.csv"))
        .hasContent("generation,population\n0,5\n1,6\n2,7\n1103,116\n");
  }

  @Test
  void anIdleExplorerAsksForNoFrames() throws Exception {
    desk.open(GLIDER);
    desk.playback.step();
    desk.settle();
    Thread.sleep(100);
    int wakes = desk.wakes.get();
    Thread.sleep(400);
    desk.explorer.update();
    assertThat(desk.wakes).hasValue(wakes);
  }

  @Test
  void thePastIsShedToFitTheBudget() {
    replaceDesk(new Desk(folder, Engine.create(), 400_000));
    desk.editor.select(Box.of(0, 0, 256, 256));
    for (int i = 0; i < 30; i++) {
      desk.editor.randomFill(0.5);
    }

    // A fill is about 350 nodes of 150 bytes, so seven fit beside the present one.
    desk.until(() -> stepsOfUndo() <= 8);
    assertThat(stepsOfUndo()).isPositive();
    assertThat(desk.universe().pattern().population()).isEqualTo(256 * 128);
  }

  private int stepsOfUndo() {
    int steps = 0;
    for (; desk.settle().timeline().undo() != null; steps++) {
      desk.editor.undo();
    }
    for (int i = 0; i < steps; i++) {
      desk.editor.redo();
    }
    return steps;
  }
}
