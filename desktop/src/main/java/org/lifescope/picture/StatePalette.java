package org.lifescope.picture;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifescope.overlay.Colours;
import org.lifescope.raster.StateColours;
import org.lifescope.rule.Family;
import org.lifescope.rule.Rule;

/**
 * The colours of a rule's states on a theme's background.
 *
 * <p>A rule's colours were chosen for its own background. So they swap light for dark if the theme
 * does, and then each moves away from the background until it stands out about as well as it did.
 */
public final class StatePalette {
  /** A cell's alpha is this plus its direction if it is an arrow. The shader knows it too. */
  static final int FIRST_ARROW_ALPHA = 251;

  private static final double LEAST_CONTRAST = 1.6;
  private static final double ENOUGH_CONTRAST = 3.2;

  private static final LoadingCache<RuleOnBackground, StatePalette> KNOWN =
      Caffeine.newBuilder().maximumSize(16).executor(Runnable::run).build(StatePalette::new);

  private record RuleOnBackground(Rule rule, int background) {}

  private final StateColours colours;

  private StatePalette(RuleOnBackground key) {
    Rule rule = key.rule();
    List<Integer> texels = new ArrayList<>(List.of(key.background() << Byte.SIZE | 0xFF));
    List<Float> weights = new ArrayList<>(List.of(1f));
    boolean swaps = Colours.isLight(rule.colourOf(0)) != Colours.isLight(key.background());
    for (int state = 1; state < rule.states(); state++) {
      int own = rule.colourOf(state);
      double ownContrast = Colours.contrast(own, rule.colourOf(0));
      int colour =
          Colours.withContrast(
              swaps ? withOppositeLightness(own) : own,
              key.background(),
              Math.max(LEAST_CONTRAST, Math.min(ownContrast, ENOUGH_CONTRAST)));
      int direction = directionOf(rule, state);
      texels.add(colour << Byte.SIZE | (direction < 0 ? 0xFF : FIRST_ARROW_ALPHA + direction));
      weights.add((float) ownContrast); // From afar, a glider then shows among dim trails.
    }
    colours = new StateColours(texels, weights);
  }

  /** Returns null for a rule of two states, which has the theme's own colours. */
  public static @Nullable StatePalette of(Rule rule, Theme theme) {
    return rule.states() == 2 ? null : KNOWN.get(new RuleOnBackground(rule, theme.background()));
  }

  public StateColours colours() {
    return colours;
  }

  /** Returns 0xRRGGBB. */
  public int colourOf(int state) {
    return colours.colours().get(state) >>> Byte.SIZE;
  }

  /** Returns 0 to 3 for an arrow that points east, north, west or south, and otherwise -1. */
  public static int directionOf(Rule rule, int state) {
    return rule.family() == Family.VON_NEUMANN && state >= 9 && state <= 24 ? (state - 9) % 4 : -1;
  }

  /** Returns how strongly the heads of arrows show at a scale, from 0 to 1. */
  public static double arrowStrength(double scaleLog2) {
    return 0.8 * Math.max(0, Math.min(1, scaleLog2 - 2));
  }

  /** Keeps the hue and the saturation, by moving all three channels alike. */
  private static int withOppositeLightness(int colour) {
    IntSummaryStatistics channels =
        IntStream.of(colour >> 16, colour >> 8 & 0xFF, colour & 0xFF).summaryStatistics();
    return colour + (0xFF - channels.getMax() - channels.getMin()) * 0x010101;
  }
}
