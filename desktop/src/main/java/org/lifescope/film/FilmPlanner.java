package org.lifescope.film;

import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Identity;
import org.lifescope.navigation.Velocity;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Limits;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.raster.Camera;
import org.lifescope.script.Viewpoint;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.text.Numbers;

/**
 * Decides what a film shows: the file's tour, or else one period of a pattern that repeats, or else
 * some steps.
 */
public final class FilmPlanner {
  private static final int USUAL_FRAMES_PER_SECOND = 10;

  /** A loop that would take longer than this at the usual rate is played faster, up to a rate. */
  private static final int LONG_LOOP_SECONDS = 6;

  private static final int FASTEST_LOOP_RATE = 30;

  private static final int FRAMES_WITHOUT_PERIOD = 120;

  /** A longer period is filmed in longer steps. */
  private static final int MOST_FRAMES_IN_PERIOD = 1800;

  /** The view is fitted to this many of the frames, and to the last. */
  private static final int FRAMES_FITTED = 64;

  private static final Duration TIME_TO_FIND_PERIOD = Duration.ofSeconds(15);
  private static final Duration TIME_TO_FIND_SHIP = Duration.ofMinutes(2);

  private final Footage footage;
  private final FilmOptions options;
  private final BiFunction<Universe, Duration, Identity> identifier;
  private final Consumer<String> notices;

  /**
   * The identifier is given a time limit. Each notice is a line about a choice that the user might
   * not expect.
   */
  public FilmPlanner(
      Footage footage,
      FilmOptions options,
      BiFunction<Universe, Duration, Identity> identifier,
      Consumer<String> notices) {
    this.footage = footage;
    this.options = options;
    this.identifier = identifier;
    this.notices = notices;
  }

  /**
   * Plans the film, which may take a while.
   *
   * @throws IOException if there is no spaceship to follow, or the tour starts too early
   * @throws CancellationException if the footage's progress cancels it
   */
  public Film plan() throws IOException {
    return options.allowsTour() && footage.about().script().hasEventfulTour()
        ? planTour()
        : planSteps();
  }

  private Film planTour() throws IOException {
    ScriptedDescription about = footage.about();
    BigInteger earliest = footage.known().firstGeneration();
    if (about.script().stops().stream()
        .anyMatch(stop -> about.start().add(stop.generation()).compareTo(earliest) < 0)) {
      throw new IOException(
          "the tour goes back before generation "
              + Numbers.inProse(earliest)
              + ", where the pattern now starts");
    }
    return new TourFilm(
        about, Picture.subject(footage.at(about.start().max(earliest), null)), options);
  }

  private Film planSteps() throws IOException {
    BigInteger skipped = Objects.requireNonNullElse(options.skipped(), BigInteger.ZERO);
    Universe first =
        footage.at(Limits.check(footage.start().generation().add(skipped), "the generation"), null);
    Velocity cycle = options.frames() == null || options.follows() ? cycleOf(first) : null;
    BigInteger step =
        options.step() != null
            ? options.step()
            : cycle != null && options.frames() == null
                ? stepThrough(cycle.period())
                : BigInteger.ONE;
    int frames = options.frames() != null ? options.frames() : framesOfLoop(cycle, step);
    int rate =
        Math.max(USUAL_FRAMES_PER_SECOND, Math.min(FASTEST_LOOP_RATE, frames / LONG_LOOP_SECONDS));
    boolean moves = cycle != null && (cycle.dx().signum() != 0 || cycle.dy().signum() != 0);
    if (options.follows() && !moves) {
      notices.accept("the pattern repeats in its place, so there is nothing to follow");
    }
    // A loop needs the camera to go with the ship, unless the user has said where it is.
    boolean follows = moves && (options.follows() || options.view().x() == null);
    StepFilm film =
        new StepFilm(
            footage.about(),
            options.look(),
            first.generation(),
            step,
            frames,
            Objects.requireNonNullElse(options.framesPerSecond(), rate),
            Camera.of(options.width(), options.height()),
            follows ? cycle : null);
    Limits.check(film.generationOf(frames - 1), "the generation");
    Viewpoint view = options.view();
    boolean isWhole = view.x() != null && view.y() != null && view.zoom() != null;
    return film.through(
        view.applyTo(isWhole ? film.camera() : film.camera().fitted(areaOf(film, first))));
  }

  /** Returns the period and the displacement of a universe that repeats from now on, or null. */
  private @Nullable Velocity cycleOf(Universe universe) throws IOException {
    if (universe.pattern().isEmpty()) {
      return new Velocity(BigInteger.ZERO, BigInteger.ZERO, BigInteger.ONE);
    }
    Identity identity =
        identifier.apply(universe, options.follows() ? TIME_TO_FIND_SHIP : TIME_TO_FIND_PERIOD);
    if (footage.progress().isCancelled()) {
      throw new CancellationException();
    }
    if (Set.of(Identity.Kind.STILL_LIFE, Identity.Kind.OSCILLATOR, Identity.Kind.SPACESHIP)
        .contains(identity.kind())) {
      return new Velocity(identity.dx(), identity.dy(), identity.period().orElse(BigInteger.ONE));
    }
    if (options.follows()) {
      throw new IOException("there is no spaceship to follow. " + identity.headline());
    }
    return null;
  }

  /**
   * Returns the least step that divides a period into few enough frames, or failing that one that
   * nearly does.
   */
  private static BigInteger stepThrough(BigInteger period) {
    for (int frames = MOST_FRAMES_IN_PERIOD; frames > MOST_FRAMES_IN_PERIOD / 8; frames--) {
      if (period.mod(BigInteger.valueOf(frames)).signum() == 0) {
        return period.divide(BigInteger.valueOf(frames));
      }
    }
    return period.divide(BigInteger.valueOf(MOST_FRAMES_IN_PERIOD)).add(BigInteger.ONE);
  }

  private int framesOfLoop(@Nullable Velocity cycle, BigInteger step) {
    if (cycle == null) {
      notices.accept(
          "the pattern was not seen to repeat, so the film has "
              + FRAMES_WITHOUT_PERIOD
              + " frames");
      return FRAMES_WITHOUT_PERIOD;
    }
    BigInteger period = cycle.period();
    BigInteger seamless = period.divide(period.gcd(step));
    BigInteger onePeriod = period.add(step).subtract(BigInteger.ONE).divide(step);
    int frames =
        FilmOptions.frames(
            seamless.compareTo(BigInteger.valueOf(MOST_FRAMES_IN_PERIOD)) <= 0
                ? seamless
                : onePeriod);
    if (options.step() == null && !step.equals(BigInteger.ONE)) {
      notices.accept(
          "the period is "
              + Numbers.inProse(period)
              + ", so the frames are "
              + Numbers.inProse(step)
              + " generations apart");
    }
    if (!seamless.equals(BigInteger.valueOf(frames))) {
      notices.accept(
          "the period of "
              + Numbers.inProse(period)
              + " is no multiple of the step, so the loop has a small seam");
    }
    return frames;
  }

  /** Returns what the first frame's camera must show for the pattern to stay in view. */
  private Box areaOf(StepFilm film, Universe first) {
    int stride = 1 + film.frames() / FRAMES_FITTED;
    Box area = Picture.subject(first);
    Universe now = first;
    for (int frame = stride; frame < film.frames() - 1 + stride; frame += stride) {
      now = footage.at(film.generationOf(Math.min(frame, film.frames() - 1)), now);
      Box seen = now.pattern().isEmpty() ? Box.EMPTY : Picture.subject(now);
      Velocity ship = film.ship();
      BigInteger back = first.generation().subtract(now.generation());
      area =
          area.union(
              ship == null
                  ? seen
                  : seen.translate(
                      ship.dx().multiply(back).divide(ship.period()),
                      ship.dy().multiply(back).divide(ship.period())));
    }
    return area;
  }
}
