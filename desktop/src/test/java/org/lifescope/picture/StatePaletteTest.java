package org.lifescope.picture;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.format.RuleSearch;
import org.lifescope.overlay.Colours;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;
import org.lifescope.raster.StateColours;
import org.lifescope.rule.Rule;
import org.lifescope.rule.RuleFile;
import org.lifescope.testing.Cell;
import org.lifescope.testing.States;

class StatePaletteTest {
  private static final String BLACK_ON_WHITE =
      "@RULE Ink\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n@COLORS\n0 255 255 255\n1 0 0 0\n2 255 255 255";

  @Test
  void everyStateStandsOutOnEveryTheme() {
    List<Rule> rules =
        new ArrayList<>(
            Stream.of(
                    "LifeHistory",
                    "LifeSuper",
                    "LifeInvestigator",
                    "Hutton32",
                    "/2/256",
                    "WireWorld")
                .map(text -> Rule.parse(text, RuleSearch.BUILT_IN))
                .toList());
    rules.add(Rule.of(RuleFile.parse(BLACK_ON_WHITE, "rule")));
    List<Theme> themes = new ArrayList<>(Theme.all());
    themes.add(Theme.named("").withOwnColours(-1, 0x777777));
    for (Theme theme : themes) {
      for (Rule rule : rules) {
        StatePalette palette = StatePalette.of(rule, theme);
        assertThat(Colours.contrast(palette.colourOf(1), theme.background()))
            .as("state 1 of %s on %s", rule, theme)
            .isGreaterThan(2.4);
        for (int state = 2; state < rule.states(); state++) {
          assertThat(Colours.contrast(palette.colourOf(state), theme.background()))
              .as("state %d of %s on %s", state, rule, theme)
              .isGreaterThan(1.59);
        }
      }
    }
  }

  @Test
  void closeUpEachCellHasItsColour() {
    Rule rule = Rule.parse("LifeSuper");
    Theme theme = Theme.named("Paper");
    Map<Cell, Integer> cells = States.soup(new Random(1), -20, -20, 40, rule.states());
    Camera camera = Camera.of(128, 128).withScaleLog2(1).alignedToPixels();
    int[] pixels =
        new Picture(Universe.of(States.toPattern(cells)).withRule(rule), camera, theme, false)
            .pixels();
    for (int i = 0; i < pixels.length; i++) {
      int row = i / 128;
      Cell cell =
          new Cell(camera.cellX(i % 128 + 0.5).longValue(), camera.cellY(row + 0.5).longValue());
      assertThat(pixels[i])
          .isEqualTo(StatePalette.of(rule, theme).colourOf(cells.getOrDefault(cell, 0)));
    }
  }

  /** Red and green have equal weights here, and fill equal parts of every block. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 9, 300})
  void fromAfarStatesBlendAndSparseOnesFade(int level) {
    StateColours colours =
        new StateColours(List.of(0, 0xFF0000FF, 0x00FF00FF), List.of(1f, 1f, 1f));
    Pattern halfFull = Pattern.builder().add(0, 1, 1).add(1, 2, 2).build();
    for (int doubled = 1; doubled < level + 6; doubled++) {
      BigInteger side = ONE.shiftLeft(doubled);
      halfFull = halfFull.union(halfFull.translate(side, ZERO));
      halfFull = halfFull.union(halfFull.translate(ZERO, side));
    }
    Raster raster = new Raster();
    raster.draw(halfFull, Camera.of(64, 64).withScaleLog2(-level), colours);
    int[] texels = new int[raster.columns() * raster.rows()];
    raster.colours().get(texels);
    assertThat(Arrays.stream(texels).distinct()).containsExactlyInAnyOrder(0, 0x606000BF);
  }
}
