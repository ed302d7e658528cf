package org.lifescope.session;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;

class SoupTest {
  @Test
  void aSoupHasExactlyItsCellsAndRepeatsBySeed() {
    for (int cells : new int[] {0, 1, 333, 37 * 21}) {
      Pattern soup = new Soup(37, 21, cells, 5).pattern();
      assertThat(soup.crop(Box.of(0, 0, 37, 21)).population()).isEqualTo(cells);
      assertThat(new Soup(37, 21, cells, 5).pattern()).isEqualTo(soup);
    }
    assertThat(new Soup(37, 21, 333, 6).pattern()).isNotEqualTo(new Soup(37, 21, 333, 5).pattern());
  }

  @Test
  void everyCellIsAsLikelyAsAnother() {
    int[] counts = new int[12];
    for (int seed = 0; seed < 4000; seed++) {
      Cell.setOf(new Soup(4, 3, 3, seed).pattern())
          .forEach(c -> counts[(int) (c.y() * 4 + c.x())]++);
    }
    assertThat(Arrays.stream(counts)).allMatch(count -> Math.abs(count - 1000) < 110);
  }

  @Test
  void aSoupFillsAGridOfItsOwnSizeAndNoSmallerOne() {
    Soup full = new Soup(7, 4, 28, 1);
    assertThat(full.universe(Rule.parse("B3/S23:T7,4")).pattern().bounds())
        .isEqualTo(Box.of(-3, -2, 7, 4));
    assertThatThrownBy(() -> full.universe(Rule.parse("B3/S23:T6,4")))
        .hasMessageContaining("does not fit");
  }

  @Test
  void impossibleSoupsAreRefused() {
    assertThatThrownBy(() -> new Soup(3, 3, 10, 1)).hasMessageContaining("0 to 9 cells");
    assertThatThrownBy(() -> new Soup(0, 3, 0, 1)).hasMessageContaining("at least 1");
    assertThatThrownBy(() -> new Soup(1L << 32, 1L << 32, 0, 1)).isInstanceOf(LimitException.class);
    assertThatThrownBy(() -> Soup.ofDensity(ONE, ONE, Double.NaN, 1))
        .hasMessageContaining("0 to 1");
  }
}
