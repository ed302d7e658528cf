package org.lifescope.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifescope.engine.Engine;
import org.lifescope.format.RuleSearch;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.script.Stop;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.testing.Cell;
import org.lifescope.testing.SmallLife;

/** Holds each bundled pattern to the figures in its own description. */
class ClassicsTest {
  private static final Engine ENGINE = Engine.builder().memoryBytes(256 << 20).build();

  @AfterAll
  static void closeEngine() {
    ENGINE.close();
  }

  static Stream<Named<Entry>> classics() {
    return Classics.all().stream().map(entry -> Named.of(entry.name(), entry));
  }

  @Test
  void thereAreAtLeastThirty() {
    assertThat(Classics.all()).hasSizeGreaterThanOrEqualTo(30).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("classics")
  void behavesAsDescribed(Entry entry) throws IOException {
    Universe start = entry.read(RuleSearch.BUILT_IN).universe();
    String text = entry.description();
    assertThat(entry.read(RuleSearch.BUILT_IN).description().name()).isEqualTo(entry.name());
    switch (entry.group()) {
      case "Still lifes" -> assertRepeats(start, 1, 0, false);
      case "Oscillators" -> assertRepeats(start, figure(text, "period #"), 0, false);
      case "Spaceships" ->
          assertRepeats(
              start, figure(text, "every #"), figure(text, "moves #"), text.contains("diagonal"));
      case "Guns" -> assertThat(gainPerPeriod(start, figure(text, "every #"))).isEqualTo(5);
      case "Methuselahs" -> assertEnds(start, text);
      case "Puffers", "Infinite growth" -> assertGrows(start, text);
      case "More states" ->
          assertThat(gainPerPeriod(ENGINE.advance(start, 1 << 14), figure(text, "period #")))
              .isEqualTo(text.contains("highway") ? 12 : 0);
      case "Tours" -> {
        ScriptedDescription about = ScriptedDescription.of(entry.read(RuleSearch.BUILT_IN));
        assertThat(about.notice()).isEmpty();
        assertThat(about.script().stops())
            .last()
            .extracting(Stop::generation)
            .isEqualTo(BigInteger.TWO.pow(figure(text, "generation 2\\^#")));
      }
      default -> throw new AssertionError(entry.group());
    }
  }

  @Test
  void theWelcomePatternRepeatsAsDescribed() throws IOException {
    Entry welcome = Library.welcome();
    assertRepeats(
        welcome.read(RuleSearch.BUILT_IN).universe(),
        figure(welcome.description(), "every #"),
        0,
        false);
  }

  private static int figure(String text, String phrase) {
    Matcher matcher =
        java.util.regex.Pattern.compile(phrase.replace("#", "(\\d[\\d,]*)")).matcher(text);
    assertThat(matcher.find()).as("%s in %s", phrase, text).isTrue();
    return Integer.parseInt(matcher.group(1).replace(",", ""));
  }

  /** Checks that the shape first comes back after a period, and how far it has then moved. */
  private static void assertRepeats(Universe start, int period, int distance, boolean diagonal) {
    Box from = start.pattern().bounds();
    Set<Cell> cells = Cell.setOf(start.pattern());
    for (int generation = 1; generation <= period; generation++) {
      cells = SmallLife.after(cells, 1);
      Pattern now = Cell.patternOf(cells);
      BigInteger dx = now.bounds().left().subtract(from.left());
      BigInteger dy = now.bounds().top().subtract(from.top());
      assertThat(now.equals(start.pattern().translate(dx, dy))).isEqualTo(generation == period);
      if (generation == period) {
        assertThat(List.of(dx.abs().intValue(), dy.abs().intValue()))
            .containsExactlyInAnyOrder(distance, diagonal ? distance : 0);
      }
    }
  }

  private static void assertEnds(Universe start, String text) {
    int end = figure(text, "generation #");
    long cells = text.contains("die out") ? 0 : figure(text, "as # cells");
    assertThat(population(start, end)).isEqualTo(cells);
    assertThat(unrest(start, end)).isEqualTo(unrest(start, end + 1200));
    assertThat(unrest(start, end - 1)).isNotEqualTo(unrest(start, end + 1199));
  }

  /** Counts the cells that differ 120 generations on: once all has settled, ten for each glider. */
  private static BigInteger unrest(Universe start, int generation) {
    Universe now = ENGINE.advance(start, generation);
    return now.pattern().xor(ENGINE.advance(now, 120).pattern()).population();
  }

  private static void assertGrows(Universe start, String text) {
    if (text.contains("square of time")) {
      assertThat((double) population(start, 8000) / population(start, 4000))
          .isCloseTo(4, within(0.1));
    } else {
      assertThat(gainPerPeriod(start, figure(text, "period #"))).isPositive();
    }
  }

  /**
   * Checks that the population gains the same in every period once the start has settled. It looks
   * three periods at a time, since a trail may hold pulsars.
   */
  private static long gainPerPeriod(Universe start, int period) {
    Universe late = ENGINE.advance(start, 1 << 13);
    long gain = population(late, 3 * period) - population(late, 0);
    for (int offset : new int[] {6, 24, 6 * (period / 5)}) {
      assertThat(population(late, offset + 3 * period) - population(late, offset)).isEqualTo(gain);
    }
    return gain / 3;
  }

  private static long population(Universe universe, int generations) {
    return ENGINE.advance(universe, generations).pattern().population().longValueExact();
  }
}
