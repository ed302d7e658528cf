package org.lifescope.explorer;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.R_PENTOMINO;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lifescope.graph.Curve;
import org.lifescope.graph.TimeAxis;
import org.lifescope.testing.Cell;
import org.lifescope.testing.SmallLife;

class PopulationSamplerTest extends HeadlessWindowTest {
  private Curve fill(long from, long to, boolean logarithmic) {
    TimeAxis axis = new TimeAxis(ZERO, big(from), big(to), logarithmic, 200);
    window.explorer.sampler().show(axis);
    return Curve.of(window.settle().populations(), axis);
  }

  @Test
  void aJumpIsFilledWithTruePopulationsThatTheCsvHolds() throws IOException {
    window.open(R_PENTOMINO);
    List<String> truth = new ArrayList<>(List.of("generation,population"));
    Set<Cell> cells = window.cells();
    for (int generation = 0; generation <= 2000; generation++) {
      truth.add(generation + "," + cells.size());
      cells = SmallLife.after(cells, 1);
    }
    window.playback.goTo("2000");
    window.settle();

    assertThat(fill(0, 2000, false).gaps()).isEmpty();
    assertThat(fill(0, 2000, true).gaps()).isEmpty();
    // The published peak of the R-pentomino is 319 cells, at generation 821.
    assertThat(fill(750, 900, false).highest()).isEqualTo(319);

    window.saving.exportPopulations(folder.resolve("log.csv"));
    assertThat(window.universe().generation()).isEqualTo(2000);
    assertThat(Files.readAllLines(folder.resolve("log.csv")))
        .hasSizeGreaterThan(300)
        .isSubsetOf(truth);
  }

  @Test
  void samplesPassThroughAnEditAndAreDroppedWithIt() throws IOException {
    window.open(GLIDER);
    window.playback.goTo("500");
    window.settle();
    window.editor.selectAll();
    window.editor.clearInside();
    window.playback.goTo("1000");
    window.settle();

    assertThat(fill(0, 1000, false).samples())
        .hasSizeGreaterThan(199)
        .allMatch(at -> at.population().intValue() == (at.generation().intValue() < 500 ? 5 : 0));

    window.editor.undo();
    window.editor.undo();
    window.playback.goTo("1000");
    assertThat(window.settle().populations().samples())
        .hasSizeGreaterThan(199)
        .allMatch(at -> at.population().intValue() == 5);
  }

  @Test
  void aHiddenGraphSamplesNothing() throws IOException {
    window.open(GLIDER);
    window.playback.goTo("2^100");

    assertThat(window.settle().populations().samples()).hasSize(2);
  }
}
