package org.lifescope.raster;

import java.util.List;

/**
 * How a {@link Raster} colours the states of cells. Both lists have an entry for each state.
 *
 * @param colours 0xRRGGBBAA. A texel of one cell gets its entry as it is, and a blend ignores AA.
 * @param weights above 0: how much a cell counts where several are blended into one texel
 */
public record StateColours(List<Integer> colours, List<Float> weights) {
  /** Copies the lists. */
  public StateColours {
    colours = List.copyOf(colours);
    weights = List.copyOf(weights);
  }
}
