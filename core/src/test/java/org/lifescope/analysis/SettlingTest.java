package org.lifescope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.analysis.Samples.BLOCK;
import static org.lifescope.analysis.Samples.GLIDER;
import static org.lifescope.analysis.Samples.R_PENTOMINO;
import static org.lifescope.analysis.Samples.at;
import static org.lifescope.analysis.Samples.censusByName;
import static org.lifescope.analysis.Samples.identify;
import static org.lifescope.analysis.Samples.rle;

import java.math.BigInteger;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.analysis.Identity.Kind;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;

class SettlingTest {
  /** Keeps the whole from repeating, and meets nothing near the origin. */
  private static final Pattern LEAVING_GLIDER = at(GLIDER, 1000, 2000);

  @Test
  void rPentominoHasItsPublishedCensus() {
    Identity identity = identify(R_PENTOMINO);
    assertThat(identity.headline()).isEqualTo("Settles at generation 1,103");
    assertThat(identity.population()).isEqualTo(116);
    assertThat(censusByName(identity))
        .isEqualTo(
            Map.of(
                "block", 8L, "glider", 6L, "beehive", 4L, "blinker", 4L, "boat", 1L, "loaf", 1L,
                "ship", 1L));
  }

  @ParameterizedTest
  @CsvSource({
    "pre-block, 2o$o!, 1, 4, 0",
    "century, 2b2o$3o$bo!, 103, 15, 0",
    "Herschel, o$3o$obo$2bo!, 128, 24, 2",
    "B-heptomino, ob2o$3o$bo!, 148, 28, 2",
    "pi-heptomino, 3o$obo$obo!, 173, 55, 0",
    "thunderbird, 3o2$bo$bo$bo!, 243, 46, 0",
    "acorn, bo$3bo$2o2b3o!, 5206, 633, 13",
    "rabbits, o3b3o$3o2bo$bo!, 17331, 1744, 40",
    "Lidka, bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!, 29055, 1625, 28"
  })
  void publishedLifespans(String name, String cells, int lifespan, int population, long gliders) {
    Identity identity = identify(rle(cells));
    assertThat(identity.kind()).as(name).isEqualTo(Kind.SETTLES);
    assertThat(identity.generation()).isEqualTo(lifespan);
    assertThat(identity.population()).isEqualTo(population);
    assertThat(censusByName(identity).getOrDefault("glider", 0L)).isEqualTo(gliders);
  }

  @Test
  void diehardDiesAt130CountedFromItsOwnGeneration() {
    Universe diehard = Universe.of(rle("6bo$2o$bo3b3o!")).withGeneration(BigInteger.valueOf(1000));
    assertThat(identify(diehard).headline()).isEqualTo("Dies at generation 1,130");
  }

  @Test
  void emptyPatternIsDeadAtOnce() {
    assertThat(identify(Pattern.empty()).headline()).isEqualTo("Dies at generation 0");
  }

  @ParameterizedTest
  @CsvSource({"10", "30", "200"})
  void gliderThatHitsTheAshLongAfterItIsQuietIsWaitedFor(int distanceLog2) {
    Pattern bystander = at(rle("3o!"), 500, -500);
    Universe close = Universe.of(at(GLIDER, -10, -10).union(BLOCK));
    int vanishes = 0;
    while (!Samples.after(close, vanishes).pattern().isEmpty()) {
      assertThat(++vanishes).isLessThan(100);
    }
    BigInteger back = BigInteger.TWO.pow(distanceLog2).negate();
    Pattern distant = at(GLIDER, -10, -10).translate(back, back).union(BLOCK).union(bystander);

    Identity identity = identify(distant);

    assertThat(identity.generation())
        .isEqualTo(BigInteger.TWO.pow(distanceLog2 + 2).add(BigInteger.valueOf(vanishes)));
    assertThat(censusByName(identity)).isEqualTo(Map.of("blinker", 1L));
  }

  @Test
  void shipsThatLeftInDifferentDirectionsAreWaitedForIfTheirPathsCross() {
    Pattern southWest = GLIDER.transform(Symmetry.FLIP_LEFT_RIGHT);
    Identity identity = identify(at(GLIDER, -1_000_000, 0).union(at(southWest, 1_000_000, 1)));
    assertThat(identity.kind()).isIn(Kind.SETTLES, Kind.DIES);
    assertThat(identity.generation())
        .isBetween(BigInteger.valueOf(3_999_900), BigInteger.valueOf(4_001_000));
  }

  @Test
  void gliderThatNarrowlyMissesIsSettledFromTheStart() {
    int offset = 0;
    while (!passesBy(GLIDER, BLOCK, offset)) {
      offset++;
    }
    Identity identity = identify(at(GLIDER, -5000, -5000).union(at(BLOCK, offset, 0)));
    assertThat(identity.headline()).isEqualTo("Settles at generation 0");
    assertThat(censusByName(identity)).isEqualTo(Map.of("block", 1L, "glider", 1L));
  }

  private static boolean passesBy(Pattern glider, Pattern block, int offset) {
    Universe both = Universe.of(at(glider, -10, -10).union(at(block, offset, 0)));
    return Samples.after(both, 80).pattern().equals(at(glider, 10, 10).union(at(block, offset, 0)));
  }

  @ParameterizedTest
  @CsvSource({
    "2ob2o$2ob2o!, block, 2",
    "2b3o2$o5bo$o5bo$o5bo2$2b3o!, blinker, 4",
    "2o$2o$2b2o$2b2o!, beacon, 1",
    "2o$o2bo$2b2o!, aircraft carrier, 1",
    "xs12_raar, table on table, 1",
    "xs12_g8o653z11, ship-tie, 1",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401, pulsar, 1",
    "xp15_4r4z4r4, pentadecathlon, 1",
    "xp30_w33z8kqrqk8zzzx33, trans-queen bee shuttle, 1",
    "xq4_27deee6, heavyweight spaceship, 1"
  })
  void pseudoObjectsAreSeparatedAndTrueOnesAreNot(String cells, String name, long count) {
    Identity identity = identify(rle(cells).union(LEAVING_GLIDER));
    assertThat(identity.generation()).isZero();
    assertThat(censusByName(identity)).isEqualTo(Map.of(name, count, "glider", 1L));
  }

  @Test
  void blockBesideAnObjectOfTwoIslandsIsSeparated() {
    Pattern cluster = rle("xs12_raar").union(at(BLOCK, 5, -3));
    assertThat(identify(cluster).kind()).isEqualTo(Kind.STILL_LIFE);
    assertThat(censusByName(identify(cluster.union(LEAVING_GLIDER))))
        .isEqualTo(Map.of("table on table", 1L, "block", 1L, "glider", 1L));
  }
}
