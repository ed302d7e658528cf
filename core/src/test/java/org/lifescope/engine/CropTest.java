package org.lifescope.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;

class CropTest {
  private static final List<String> RULES =
      List.of("B3/S23", "B34/S34", "B1/S1", "B0123/S012", "B0123478/S01234678", "B2-a/S12");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        ":P40,30",
        ":P30,0",
        ":T40,30",
        ":T40+7,30",
        ":T40,30-11",
        ":T30,0",
        ":T0,30",
        ":K40*,30",
        ":K40,30*",
        ":K40*+1,30",
        ":K40,30*+1",
        ":C40,30",
        ":S36",
        ":T3,40"
      })
  void aCropStaysExactInItsShrinkingBox(String grid) {
    Random random = new Random(grid.hashCode());
    try (Engine engine = Engine.builder().algorithm(Algorithm.REFERENCE).threads(1).build()) {
      for (int trial = 0; trial < 36; trial++) {
        Rule rule = Rule.parse(RULES.get(trial % RULES.size()) + grid);
        Universe whole = soup(rule, random).withGeneration(BigInteger.valueOf(random.nextInt(2)));
        int generations = 1 + random.nextInt(9);
        Box view = Box.of(random.nextInt(46) - 26, random.nextInt(36) - 21, 7, 6);
        Box onGrid = view.intersect(Box.ofGrid(rule.grid(), view));

        Crop start = Crop.of(whole, onGrid.grown(BigInteger.valueOf(generations)));
        Crop end = start.advancedTo(engine.advance(start.universe(), generations));

        assertThat(end.exact()).isEqualTo(onGrid);
        assertThat(end.covers(view)).isTrue();
        assertThat(Cell.setOf(end.universe().pattern().crop(view)))
            .as("%s in %s after %d", rule, view, generations)
            .isEqualTo(Cell.setOf(engine.advance(whole, generations).pattern().crop(view)));
      }
    }
  }

  @Test
  void aCornerOfATorusTakesOnlyTheOtherThreeCorners() {
    Rule rule = Rule.parse("B3/S23:T1000,1000");
    Universe full = Universe.of(Pattern.filled(Box.of(-500, -500, 1000, 1000))).withRule(rule);

    Pattern cells = Crop.of(full, Box.of(-510, -510, 30, 30)).universe().pattern();

    assertThat(cells.population()).isEqualTo(900);
    assertThat(cells.crop(Box.of(0, 0, 500, 500)).bounds()).isEqualTo(Box.of(490, 490, 10, 10));
  }

  @Test
  void aCropThatHasShrunkAwayCoversNothing() {
    Universe start = Universe.of(Pattern.filled(Box.of(0, 0, 2, 2)));
    Crop crop = Crop.of(start, Box.of(-4, -4, 10, 10));

    assertThat(crop.advancedTo(start.withGeneration(BigInteger.valueOf(4))).exact())
        .isEqualTo(Box.of(0, 0, 2, 2));
    assertThat(crop.advancedTo(start.withGeneration(BigInteger.TEN)).covers(Box.of(0, 0, 1, 1)))
        .isFalse();
  }

  @Test
  void aGiantHasManyDistinctPartsOrVeryManyCells() {
    PatternBuilder scattered = Pattern.builder();
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      scattered.add(random.nextInt(4000), random.nextInt(4000));
    }

    assertThat(Crop.isGiant(scattered.build())).isTrue();
    assertThat(Crop.isGiant(Pattern.filled(Box.of(0, 0, 500, 500)))).isFalse();
    assertThat(Crop.isGiant(Pattern.filled(Box.of(0, 0, 5000, 5000)))).isTrue();
  }

  private static Universe soup(Rule rule, Random random) {
    PatternBuilder cells = Pattern.builder();
    for (int i = 0; i < 1500; i++) {
      cells.add(random.nextInt(64) - 32, random.nextInt(64) - 32);
    }
    Pattern soup = cells.build();
    return Universe.of(soup.crop(Box.ofGrid(rule.grid(), soup.bounds()))).withRule(rule);
  }
}
