package org.lifescope.analysis;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.lifescope.analysis.objects.Apgcodes;
import org.lifescope.analysis.objects.CommonNames;
import org.lifescope.analysis.objects.ObjectPicker;
import org.lifescope.analysis.search.Cycle;
import org.lifescope.analysis.search.LiveCells;
import org.lifescope.analysis.search.Motion;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;

/**
 * One object of a pattern, such as a glider or a pulsar. Under History and Super it is made of live
 * cells, without markings.
 *
 * @param description such as "glider, heading south-east", "period-7 oscillator" or "12 cells"
 */
public record LifeObject(Pattern cells, String description) {
  /**
   * Finds the object that has a live cell at a position, or else within two cells of it. Its
   * neighbours are left out, even where their bounds overlap its own.
   *
   * @throws org.lifescope.pattern.LimitException if the cells there are connected to some more than
   *     64 cells away
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public static Optional<LifeObject> at(
      Universe universe, BigInteger x, BigInteger y, Engine engine) {
    Universe live = LiveCells.alone(universe);
    return ObjectPicker.pick(live, x, y, engine)
        .map(picked -> new LifeObject(picked.cells(), describe(picked, live.rule())));
  }

  private static String describe(ObjectPicker.Picked picked, Rule rule) {
    Cycle cycle = picked.cycle();
    BigInteger population = picked.cells().population();
    String cells = population + (population.equals(ONE) ? " cell" : " cells");
    if (cycle == null) {
      return cells;
    }
    Motion motion = cycle.motion();
    Optional<String> name =
        rule.withGrid(Grid.UNBOUNDED).equals(Rule.LIFE)
            ? CommonNames.of(Apgcodes.inLife(cycle))
            : Optional.empty();
    if (motion.moves()) {
      return name.orElse(motion.speed() + " spaceship") + ", heading " + heading(motion);
    }
    return name.orElse(
        motion.period().equals(ONE)
            ? "still life of " + cells
            : "period-" + motion.period() + " oscillator");
  }

  private static String heading(Motion motion) {
    String down = List.of("north", "", "south").get(motion.dy().signum() + 1);
    String across = List.of("west", "", "east").get(motion.dx().signum() + 1);
    return down + (down.isEmpty() || across.isEmpty() ? "" : "-") + across;
  }
}
