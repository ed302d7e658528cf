package org.lifescope.explorer.study;

import java.math.BigInteger;
import java.util.List;
import org.lifescope.engine.Crop;
import org.lifescope.engine.Engine;
import org.lifescope.navigation.Places;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/** A box in which cells are changing, and not just flying by. */
record BusyPlace(Box box, BigInteger changingCells) {
  /** A place fits a small window at one pixel a cell. */
  static final int SIDE = 384;

  /** A ship's quiet cells lie within this margin of its changing ones. */
  static final BigInteger SHIP_MARGIN = BigInteger.valueOf(16);

  private static final int MOST_PLACES = 32;

  /** In this many periods the common ships move by whole leaves, which is cheapest to compare. */
  private static final int PERIODS_AHEAD = 16;

  /** A sample is plainly busy if more than one in 2^3 of its changing cells are not ships. */
  private static final int PLAINLY_BUSY_LOG2 = 3;

  /** Finds places spread over all of a universe. An interrupt ends the search. */
  static List<BusyPlace> allIn(Universe universe, Engine engine) {
    Reactions reactions = new Reactions(universe, engine, PERIODS_AHEAD);
    // Cutting up a vast pattern would cost more than sifting all of it does.
    int parts = Places.isVast(universe.pattern()) ? 1 : MOST_PLACES;
    Pattern reacting =
        Places.parts(reactions.notStill(), SIDE, parts).stream()
            .map(part -> withoutShips(part, reactions))
            .reduce(Pattern.empty(), Pattern::union);
    List<BusyPlace> places = placesOf(reacting, reactions);
    return places.isEmpty() ? placesOf(reactions.blinking(), reactions) : places;
  }

  /** Sifting a whole part is slow, so a sample stands for it if that is plainly busy. */
  private static Pattern withoutShips(Pattern part, Reactions reactions) {
    if (Places.isVast(part) || !Crop.isGiant(part)) {
      return reactions.notFlying(part);
    }
    Pattern sample = Places.densest(part, SIDE);
    Pattern sifted = reactions.notFlying(sample);
    boolean plainlyBusy =
        sifted.population().shiftLeft(PLAINLY_BUSY_LOG2).compareTo(sample.population()) > 0;
    return plainlyBusy ? sifted : reactions.notFlying(part);
  }

  private static List<BusyPlace> placesOf(Pattern changing, Reactions reactions) {
    return Places.parts(changing, SIDE, MOST_PLACES).stream()
        .map(part -> Places.densest(part, SIDE))
        .filter(cells -> !reactions.isShip(cells.bounds().grown(SHIP_MARGIN)))
        .map(cells -> new BusyPlace(cells.bounds(), cells.population()))
        .toList();
  }
}
