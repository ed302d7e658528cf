package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

class BusyPlacesTest extends HeadlessWindowTest {
  private static final String LIGHTWEIGHT_SHIP = "bo2bo$o$o3bo$4o!";

  /** The loafer, which moves a cell in seven generations. */
  private static final String SLOW_SHIP = "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!";

  private static final String PULSAR =
      "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";

  private static Pattern at(long x, long y, String rle) throws IOException {
    Pattern cells = PatternFiles.parse(rle, "test", ReadOptions.DEFAULT).universe().pattern();
    return cells.translate(big(x), big(y));
  }

  private static Pattern ships() throws IOException {
    Pattern ships = at(0, 900_000, SLOW_SHIP);
    for (int i = 1; i < 50; i++) {
      ships =
          ships
              .union(at(20_000L * i, 20_000L * i, GLIDER))
              .union(at(40L * i, 500_000, LIGHTWEIGHT_SHIP));
    }
    return ships;
  }

  private Box next() {
    window.explorer.goToBusyPlace();
    window.settle();
    return window.explorer.view().camera().visible();
  }

  @Test
  void twoPressesReachBothEndsThoughOneIsFarBusier() throws IOException {
    Pattern cells = ships().union(at(4_000_000, 4_000_000, PULSAR));
    for (int i = 0; i < 40; i++) {
      cells = cells.union(at(-500L * i, 0, PULSAR)).union(at(-500L * i, 30, PULSAR));
    }
    window.open(Universe.of(cells));

    assertThat(next().top().abs()).isLessThan(big(1000));
    assertThat(next().contains(Box.of(4_000_000, 4_000_000, 13, 13))).isTrue();
    assertThat(window.explorer.view().camera().scaleLog2()).isBetween(0.0, 3.0);
  }

  @Test
  void pressesGoRoundThePlacesFromTheNearest() throws IOException {
    window.open(
        Universe.of(at(0, 0, PULSAR).union(at(9000, 0, PULSAR)).union(at(0, 5000, PULSAR))));
    window.lookAt(0, 4000, 0);

    List<Box> seen = Stream.generate(this::next).limit(6).toList();

    assertThat(seen.get(0).contains(big(6), big(5006))).isTrue();
    assertThat(seen.subList(0, 3)).doesNotHaveDuplicates();
    assertThat(seen.subList(2, 5)).doesNotHaveDuplicates();
  }

  @Test
  void aPressMovesOnHoweverMuchTimeHasPassed() throws IOException {
    window.open(Universe.of(at(0, 0, PULSAR).union(at(100_000, 0, PULSAR))));
    Box first = next();
    window.playback.goTo("3e9");
    window.settle();

    assertThat(next().intersect(first).isEmpty()).isTrue();
  }

  @Test
  void aGunIsFoundBehindAnyLengthOfGliders() throws IOException {
    window.open(
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!");
    window.playback.goTo("2^400");
    window.settle();

    assertThat(next().contains(Box.of(0, 0, 36, 9))).isTrue();
  }

  @Test
  void shipsAndStillLifesAreNotBusy() throws IOException {
    window.open(Universe.of(ships().union(at(-70, 0, "2o$2o!"))));
    Box before = window.explorer.view().camera().visible();

    assertThat(next()).isEqualTo(before);
    assertThat(window.lastNotice())
        .isEqualTo("Nothing is changing, apart from any ships in flight.");
  }

  @Test
  void aBlinkerCountsWhenThereIsNothingElse() throws IOException {
    window.open(Universe.of(ships().union(at(-7000, 0, "3o!"))));

    assertThat(next().contains(Box.of(-7000, 0, 3, 1))).isTrue();
    assertThat(window.explorer.view().camera().scaleLog2()).isPositive();
  }
}
