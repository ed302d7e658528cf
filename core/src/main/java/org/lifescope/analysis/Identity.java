package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Universe;

/**
 * What a pattern was found to be. Generations are absolute, as in {@link Universe#generation}.
 * Immutable.
 */
public final class Identity {
  /** The kinds of answer. All but the last two are proved. */
  public enum Kind {
    STILL_LIFE,
    OSCILLATOR,
    SPACESHIP,
    DIES,
    /** Ends as still lifes, oscillators and spaceships that never meet again. */
    SETTLES,
    /** Was seen to grow steadily, as far as it was followed. */
    GROWS,
    UNKNOWN;

    /** Returns the name in lower case with hyphens, such as {@code still-life}. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** How the population of a growing pattern depends on time. */
  public enum Growth {
    LINEAR,
    QUADRATIC,
    /** By no exact law that a complete search could find. */
    IRREGULAR
  }

  /** Why a search ended before it was complete. */
  public enum Cutoff {
    /** Its time limit passed. */
    TIMED_OUT,
    /** It was cancelled, or its thread was interrupted. */
    STOPPED,
    OUT_OF_MEMORY,
    /** The pattern went beyond one of the {@link org.lifescope.pattern.Limits}. */
    BEYOND_LIMIT
  }

  /**
   * One line of a census.
   *
   * @param apgcode the object's code, which starts with {@code ov_} if it is too large to spell
   * @param name its common name, or the code again where it has none
   */
  public record CensusEntry(String apgcode, String name, long count) {}

  private final Kind kind;
  private final BigInteger generation;
  private final BigInteger population;

  // Each is set within this package, before the caller sees the object.
  private @Nullable Motion motion;
  private @Nullable String apgcode;
  private @Nullable Growth growth;
  private @Nullable Cutoff cutoff;
  private List<CensusEntry> census = List.of();
  private List<String> remarks = List.of();

  private Identity(Kind kind, Universe universe) {
    this.kind = kind;
    this.generation = universe.generation();
    this.population = universe.pattern().population();
  }

  /** Says that the timeline's start repeats with a motion. */
  static Identity periodic(Motion motion, Evolution timeline) {
    Kind resting = motion.period().equals(BigInteger.ONE) ? Kind.STILL_LIFE : Kind.OSCILLATOR;
    Identity identity = new Identity(motion.moves() ? Kind.SPACESHIP : resting, timeline.start());
    identity.motion = motion;
    identity.apgcode = Apgcodes.ofWhole(motion, timeline).orElse(null);
    return identity;
  }

  static Identity dies(Universe firstEmpty) {
    return new Identity(Kind.DIES, firstEmpty);
  }

  /** {@code motion} is that of the whole, if the whole repeats. */
  static Identity settles(Universe first, List<CensusEntry> census, @Nullable Motion motion) {
    Identity identity = new Identity(Kind.SETTLES, first);
    identity.census = List.copyOf(census);
    identity.motion = motion;
    return identity;
  }

  /** The manner of growth and the source's period are null unless they were established. */
  static Identity grows(Universe last, @Nullable Growth growth, @Nullable BigInteger period) {
    Identity identity = new Identity(Kind.GROWS, last);
    identity.growth = growth;
    identity.motion = period == null ? null : Motion.inPlace(period);
    return identity;
  }

  static Identity unknown(Universe last) {
    return new Identity(Kind.UNKNOWN, last);
  }

  /** Adds a sentence to the details. */
  Identity remarking(String remark) {
    remarks = Stream.concat(remarks.stream(), Stream.of(remark)).toList();
    return this;
  }

  Identity cutShort(Cutoff cause) {
    cutoff = cause;
    return this;
  }

  public Kind kind() {
    return kind;
  }

  /**
   * Returns the generation that the answer is about: the first empty one if it dies, the first
   * settled one if it settles, the last one seen if it grows or is unknown, and else its own.
   */
  public BigInteger generation() {
    return generation;
  }

  /** Returns the population at {@link #generation}. */
  public BigInteger population() {
    return population;
  }

  /**
   * Returns the least period of a pattern that repeats as a whole, at once or after settling, or
   * the least period at which all of a growing pattern's guns and puffers recur, if that was found.
   */
  public Optional<BigInteger> period() {
    return Optional.ofNullable(motion).map(Motion::period);
  }

  /** Returns how far right the whole moves in one period, which is 0 unless it does. */
  public BigInteger dx() {
    return motion == null ? BigInteger.ZERO : motion.dx();
  }

  /** Returns how far down the whole moves in one period, which is 0 unless it does. */
  public BigInteger dy() {
    return motion == null ? BigInteger.ZERO : motion.dy();
  }

  /** Returns the speed of a whole that moves, such as {@code c/4 diagonal} or {@code (2,1)c/6}. */
  public Optional<String> speed() {
    return Optional.ofNullable(motion).filter(Motion::moves).map(Motion::speed);
  }

  /** Returns the code of a small still life, oscillator or spaceship. */
  public Optional<String> apgcode() {
    return Optional.ofNullable(apgcode);
  }

  /** Returns the common name of a well-known still life, oscillator or spaceship. */
  public Optional<String> name() {
    return apgcode().flatMap(CommonNames::of);
  }

  /** Returns how a pattern grows, unless the search was cut short before it could tell. */
  public Optional<Growth> growth() {
    return Optional.ofNullable(growth);
  }

  /**
   * Returns why the search was cut short, if it was. The answer is then {@link Kind#GROWS} or
   * {@link Kind#UNKNOWN}, has no period, and says only what had been seen by then.
   */
  public Optional<Cutoff> cutoff() {
    return Optional.ofNullable(cutoff);
  }

  /** Returns what a pattern that settles leaves, the commonest first, and else nothing. */
  public List<CensusEntry> census() {
    return census;
  }

  /** Returns the answer in a few words, such as "Settles at generation 1,103". */
  public String headline() {
    return Answers.headline(this);
  }

  /** Returns the rest of the answer, but for the census, in plain sentences. */
  public List<String> details() {
    return Answers.details(this, remarks);
  }

  @Override
  public String toString() {
    return headline() + ". " + String.join(" ", details());
  }
}
