package org.lifescope.explorer.study;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Crop;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.ProgressMeter;
import org.lifescope.explorer.threads.CancellationToken;
import org.lifescope.navigation.Places;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.session.State;

/**
 * Flies from one place where cells are changing to the next, leaving out ships in flight. Each next
 * place is far from those already visited, so a few presses cover the whole pattern.
 */
public final class BusyPlaces {
  private static final double CLOSEST_SCALE_LOG2 = 3;

  /** Reactions travel, so this much of the pattern around a place is shown with it. */
  private static final BigInteger SURROUNDINGS = BigInteger.valueOf(96);

  /** The places of a giant are slow to find, so they are used for this many generations. */
  private static final BigInteger GIANT_GENERATIONS = BigInteger.valueOf(4096);

  private record Found(State state, List<BusyPlace> places) {}

  private final Outbox outbox;
  private final Viewport view;
  private final Executor searches;
  private final long capBytes;

  // These belong to the render thread.
  private final List<Box> visited = new ArrayList<>();
  private @Nullable Found found;
  private @Nullable ProgressMeter meter;
  private CancellationToken token = new CancellationToken();

  public BusyPlaces(Outbox outbox, Viewport view, Executor searches, long capBytes) {
    this.outbox = outbox;
    this.view = view;
    this.searches = searches;
    this.capBytes = capBytes;
  }

  /** Flies to the next place, after a search if the pattern has changed. */
  public void next(State state) {
    if (meter != null) {
      return;
    }
    BigInteger freshFor = Crop.isGiant(state.universe().pattern()) ? GIANT_GENERATIONS : ZERO;
    if (found != null && isWithin(freshFor, found.state(), state)) {
      flyToNext(found);
      return;
    }
    meter = outbox.startMeter("Looking for where cells are changing");
    CancellationToken started = new CancellationToken();
    token = started;
    searches.execute(() -> search(state, started));
  }

  /** Drops the search and the places of a pattern that has been edited or replaced. */
  public void update(State state, State last) {
    if (state.baseline() != last.baseline()) {
      cancel();
      found = null;
      visited.clear();
    }
  }

  public void cancel() {
    token.cancel();
  }

  public @Nullable JobStatus job() {
    return meter == null ? null : meter.status();
  }

  private void search(State state, CancellationToken started) {
    List<BusyPlace> places = new ArrayList<>();
    try {
      started.interruptWhile(() -> places.addAll(placesIn(state.universe())));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      if (!started.isCancelled()) {
        outbox.report(e);
      }
      started.cancel();
    }
    outbox.post(frontend -> finish(new Found(state, places), started));
  }

  private void finish(Found result, CancellationToken started) {
    if (meter != null) {
      meter.close();
    }
    meter = null;
    if (!started.isCancelled()) {
      found = result;
      flyToNext(result);
    }
  }

  private List<BusyPlace> placesIn(Universe universe) {
    try (Engine engine = Engine.builder().memoryBytes(capBytes).build()) {
      return BusyPlace.allIn(universe, engine);
    }
  }

  private void flyToNext(Found result) {
    List<BusyPlace> places = result.places();
    if (places.isEmpty()) {
      outbox.show(Notice.info("Nothing is changing, apart from any ships in flight."));
      return;
    }
    if (!isAtLastVisit()) {
      visited.clear();
    } else if (places.stream().allMatch(place -> distanceFromVisited(place).signum() == 0)) {
      // A new round begins, with a place other than the one on screen.
      visited.subList(0, visited.size() - 1).clear();
    }
    Box next = (visited.isEmpty() ? first(places) : farFromVisited(places)).box();
    visited.add(next);
    Box bounds = result.state().universe().pattern().bounds();
    Camera fitted =
        view.destination()
            .fitted(next.grown(SURROUNDINGS).intersect(bounds.grown(BusyPlace.SHIP_MARGIN)));
    double scaleLog2 = Math.max(0, Math.min(CLOSEST_SCALE_LOG2, Math.floor(fitted.scaleLog2())));
    view.goTo(fitted.withScaleLog2(scaleLog2));
  }

  /** Tells whether the view still shows the last place. If not, the user has gone elsewhere. */
  private boolean isAtLastVisit() {
    return !visited.isEmpty()
        && !visited.get(visited.size() - 1).intersect(view.destination().visible()).isEmpty();
  }

  /** Picks the busiest of the places near the view, which from afar are all of them. */
  private BusyPlace first(List<BusyPlace> places) {
    Box visible = view.destination().visible();
    Function<BusyPlace, BigInteger> distance = place -> Places.distance(place.box(), visible);
    BigInteger least = places.stream().map(distance).reduce(BigInteger::min).orElseThrow();
    BigInteger near = least.shiftLeft(1).max(Places.longerSide(visible));
    return busiest(places.stream().filter(place -> distance.apply(place).compareTo(near) <= 0));
  }

  /** Picks the busiest of the places that are at least half as far as the farthest. */
  private BusyPlace farFromVisited(List<BusyPlace> places) {
    BigInteger most = places.stream().map(this::distanceFromVisited).reduce(ZERO, BigInteger::max);
    return busiest(
        places.stream()
            .filter(place -> distanceFromVisited(place).shiftLeft(1).compareTo(most) >= 0));
  }

  /** Returns 0 for a place that has been seen, and a positive number before any visit. */
  private BigInteger distanceFromVisited(BusyPlace place) {
    return visited.stream()
        .map(box -> Places.distance(box, place.box()))
        .reduce(BigInteger::min)
        .map(distance -> distance.subtract(BigInteger.valueOf(BusyPlace.SIDE / 2)).max(ZERO))
        .orElse(ONE);
  }

  private static BusyPlace busiest(Stream<BusyPlace> places) {
    return places.max(Comparator.comparing(BusyPlace::changingCells)).orElseThrow();
  }

  private static boolean isWithin(BigInteger generations, State first, State second) {
    BigInteger apart = first.universe().generation().subtract(second.universe().generation());
    return apart.abs().compareTo(generations) <= 0;
  }
}
