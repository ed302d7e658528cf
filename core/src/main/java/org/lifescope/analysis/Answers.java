package org.lifescope.analysis;

import static java.math.BigInteger.ONE;
import static java.util.Comparator.comparingLong;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Identity.CensusEntry;
import org.lifescope.analysis.Identity.Cutoff;
import org.lifescope.analysis.Identity.Growth;
import org.lifescope.analysis.Identity.Kind;
import org.lifescope.analysis.growth.GrowthSearch;
import org.lifescope.analysis.growth.GrowthTrial;
import org.lifescope.analysis.objects.Apgcodes;
import org.lifescope.analysis.objects.Ash;
import org.lifescope.analysis.objects.Census;
import org.lifescope.analysis.objects.CommonNames;
import org.lifescope.analysis.period.Recurrence;
import org.lifescope.analysis.search.Evolution;
import org.lifescope.analysis.search.LiveCells;
import org.lifescope.analysis.search.Motion;
import org.lifescope.analysis.search.Trend;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.InterruptCheck;
import org.lifescope.text.Numbers;

/** Turns what a search found into an {@link Identity}, and words it in plain English. */
final class Answers {
  private final Evolution evolution;

  Answers(Evolution evolution) {
    this.evolution = evolution;
  }

  Identity ofRecurrence(Recurrence recurrence) {
    Universe start = evolution.start();
    boolean isFromStart = recurrence.generation().equals(start.generation());
    Universe first = liveCells(isFromStart ? start : evolution.at(recurrence.generation()));
    Motion motion = recurrence.motion();
    if (first.pattern().isEmpty()
        && (!start.rule().fillsEmptySpace() || motion.period().equals(ONE))) {
      return new Identity.Builder(Kind.DIES, first, "Dies at " + generation(first))
          .detail("That is the first generation with no live cell.")
          .build();
    }
    if (isFromStart) {
      return periodic(motion);
    }
    return settles(
        first,
        evolution.hasObjects() ? Census.ofPeriodic(first, motion, evolution) : Map.of(),
        motion);
  }

  Identity ofAsh(Ash ash) {
    Universe first = ash.firstState();
    Motion whole = ash.wholeMotion().orElse(null);
    return whole != null && first.equals(evolution.start())
        ? periodic(whole)
        : settles(first, ash.census(), whole);
  }

  Identity ofGrowth(GrowthTrial trial) {
    var answer = growsByLaw(trial);
    answer.motion = trial.emitterPeriod().map(Motion::inPlace).orElse(null);
    if (answer.motion == null) {
      answer.detail("No period was found for what makes it grow.");
    } else {
      answer.headline += period(answer.motion);
    }
    return unproved(answer);
  }

  /** Returns the answer for when every search has reached its limit. */
  Identity inconclusive() {
    var unknown = unknown().detail("Every search reached its limit without an answer.");
    return unproved(growsWithoutLaw(Growth.IRREGULAR, "No period was found.").orElse(unknown));
  }

  /** Returns what had been seen when the searches were cut short. */
  Identity cutShort(GrowthSearch growth, Cutoff cutoff, String... remarks) {
    String doubt = "Whether it follows an exact law, or goes on growing, is not known.";
    var answer =
        growth
            .convincingTrial()
            .map(
                trial -> growsByLaw(trial).detail("The period of what makes it grow is not known."))
            .or(() -> growsWithoutLaw(null, doubt))
            .orElseGet(this::unknown);
    answer.cutoff = cutoff;
    answer.headline += (answer.kind == Kind.GROWS ? " so far: " : ": ") + phrase(cutoff);
    answer.details.add(0, sentence(cutoff));
    answer.details.addAll(List.of(remarks));
    return unproved(answer);
  }

  private Identity periodic(Motion motion) {
    Universe start = liveCells(evolution.start());
    Kind kind = motion.period().equals(ONE) ? Kind.STILL_LIFE : Kind.OSCILLATOR;
    String headline = kind == Kind.STILL_LIFE ? "Still life" : "Oscillator" + period(motion);
    if (motion.moves()) {
      kind = Kind.SPACESHIP;
      headline = "Spaceship, " + motion.speed() + period(motion);
    }
    var answer = new Identity.Builder(kind, start, headline);
    answer.motion = motion;
    answer.detail("It has " + cells(start) + " and " + repeats(motion) + ".");
    answer.apgcode = Apgcodes.ofWhole(motion, evolution).orElse(null);
    if (answer.apgcode != null) {
      answer.headline += CommonNames.of(answer.apgcode).map(name -> ": " + name).orElse("");
      answer.detail("Its apgcode is " + answer.apgcode + ".");
    }
    return answer.build();
  }

  private static Identity settles(
      Universe first, Map<String, Long> census, @Nullable Motion whole) {
    var answer = new Identity.Builder(Kind.SETTLES, first, "Settles at " + generation(first));
    census.forEach(
        (code, count) ->
            answer.census.add(new CensusEntry(code, CommonNames.of(code).orElse(code), count)));
    answer.census.sort(
        comparingLong(CensusEntry::count).reversed().thenComparing(CensusEntry::name));
    long total = answer.census.stream().mapToLong(CensusEntry::count).sum();
    String objects =
        count(BigInteger.valueOf(total), "object") + (total > 1 ? " that never meet" : "");
    answer.detail("It then has " + cells(first) + (total == 0 ? "" : " in " + objects) + ".");
    if (whole != null) {
      answer.motion = whole;
      answer.detail("From then on the whole " + repeats(whole) + ".");
    }
    return answer.build();
  }

  private static Identity.Builder growsByLaw(GrowthTrial trial) {
    boolean isLinear = trial.law().degree() == 1;
    String every = every(BigInteger.valueOf(trial.law().period()));
    String cells = count(trial.law().gain(), "cell");
    String headline = isLinear ? "Grows linearly" : "Grows quadratically";
    var answer = new Identity.Builder(Kind.GROWS, liveCells(trial.latest()), headline);
    answer.growth = isLinear ? Growth.LINEAR : Growth.QUADRATIC;
    return answer.detail(
        isLinear
            ? "It gains " + cells + " " + every + "."
            : "What it gains " + every + " goes up by " + cells + " each time.");
  }

  private Optional<Identity.Builder> growsWithoutLaw(@Nullable Growth growth, String remark) {
    Trend trend = evolution.trend();
    if (!trend.seemsUnbounded()) {
      return Optional.empty();
    }
    var answer = new Identity.Builder(Kind.GROWS, liveCells(evolution.latest()), "Grows");
    answer.growth = growth;
    answer.detail(
        String.format(
            Locale.ROOT,
            "Over the last %d doublings of time its population rose as time to the power %.2f.",
            Trend.SUSTAINED_DOUBLINGS,
            trend.powerOfTime()));
    return Optional.of(answer.detail(remark));
  }

  private Identity.Builder unknown() {
    return new Identity.Builder(Kind.UNKNOWN, liveCells(evolution.latest()), "Unknown");
  }

  /** Finishes an answer that is not proved by saying how far the pattern was followed. */
  private static Identity unproved(Identity.Builder answer) {
    String opening = answer.kind == Kind.GROWS ? "Observed, not proved:" : "It was";
    String reach = generation(answer.state) + ", with " + cells(answer.state);
    return answer.detail(opening + " followed to " + reach + ".").build();
  }

  /** An answer may be wanted because of an interrupt, which must not end this too. */
  private static Universe liveCells(Universe state) {
    return InterruptCheck.suspendedDuring(() -> LiveCells.alone(state));
  }

  private static String phrase(Cutoff cutoff) {
    return switch (cutoff) {
      case TIMED_OUT -> "time ran out";
      case STOPPED -> "stopped";
      case OUT_OF_MEMORY -> "memory ran out";
      case BEYOND_LIMIT -> "beyond a limit";
    };
  }

  private static String sentence(Cutoff cutoff) {
    return switch (cutoff) {
      case TIMED_OUT -> "Time ran out before the search was complete.";
      case STOPPED -> "The search was stopped before it was complete.";
      case OUT_OF_MEMORY -> "The search ran out of memory before it was complete.";
      case BEYOND_LIMIT -> "The search met a limit before it was complete.";
    };
  }

  private static String repeats(Motion motion) {
    if (motion.moves()) {
      return "moves by (" + motion.dx() + ", " + motion.dy() + ") " + every(motion.period());
    }
    return motion.period().equals(ONE) ? "never changes" : "repeats " + every(motion.period());
  }

  private static String period(Motion motion) {
    return ", period " + Numbers.inProse(motion.period());
  }

  private static String every(BigInteger period) {
    return period.equals(ONE) ? "every generation" : "every " + count(period, "generation");
  }

  private static String generation(Universe state) {
    return "generation " + Numbers.inProse(state.generation());
  }

  private static String cells(Universe state) {
    return count(state.pattern().population(), "cell");
  }

  private static String count(BigInteger count, String noun) {
    return Numbers.inProse(count) + " " + noun + (count.equals(ONE) ? "" : "s");
  }
}
