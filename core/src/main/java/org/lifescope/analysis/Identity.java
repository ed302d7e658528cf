package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.objects.CommonNames;
import org.lifescope.analysis.search.Motion;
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

  /** An answer in the making. Whatever does not apply to its kind stays null or empty. */
  static final class Builder {
    final Kind kind;
    final Universe state;
    final List<CensusEntry> census = new ArrayList<>();
    final List<String> details = new ArrayList<>();
    String headline;
    @Nullable Motion motion;
    @Nullable String apgcode;
    @Nullable Growth growth;
    @Nullable Cutoff cutoff;

    Builder(Kind kind, Universe state, String headline) {
      this.kind = kind;
      this.state = state;
      this.headline = headline;
    }

    Builder detail(String sentence) {
      details.add(sentence);
      return this;
    }

    Identity build() {
      return new Identity(this);
    }
  }

  private final Kind kind;
  private final BigInteger generation;
  private final BigInteger population;
  private final @Nullable Motion motion;
  private final @Nullable String apgcode;
  private final @Nullable Growth growth;
  private final @Nullable Cutoff cutoff;
  private final List<CensusEntry> census;
  private final String headline;
  private final List<String> details;

  private Identity(Builder builder) {
    kind = builder.kind;
    generation = builder.state.generation();
    population = builder.state.pattern().population();
    motion = builder.motion;
    apgcode = builder.apgcode;
    growth = builder.growth;
    cutoff = builder.cutoff;
    census = List.copyOf(builder.census);
    headline = builder.headline;
    details = List.copyOf(builder.details);
  }

  public Kind kind() {
    return kind;
  }

  /**
   * Returns the generation that the answer is about: the first empty one if it dies, the first
   * settled one if it settles, the last one seen if it grows or is unknown, and otherwise the
   * start.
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

  /** Returns how far right the whole moves in one period, or 0 if it does not move. */
  public BigInteger dx() {
    return motion == null ? BigInteger.ZERO : motion.dx();
  }

  /** Returns how far down the whole moves in one period, or 0 if it does not move. */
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

  /**
   * Returns the objects that a pattern settles into, commonest first. The list is empty for any
   * other answer, and for cells of more than two states.
   */
  public List<CensusEntry> census() {
    return census;
  }

  /** Returns the answer in a few words, such as "Settles at generation 1,103". */
  public String headline() {
    return headline;
  }

  /** Returns the rest of the answer, apart from the census, in plain sentences. */
  public List<String> details() {
    return details;
  }

  @Override
  public String toString() {
    return headline() + ". " + String.join(" ", details());
  }
}
