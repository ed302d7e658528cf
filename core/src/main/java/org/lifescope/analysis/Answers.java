package org.lifescope.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifescope.analysis.Identity.CensusEntry;
import org.lifescope.analysis.Identity.Cutoff;
import org.lifescope.analysis.Identity.Growth;
import org.lifescope.analysis.Identity.Kind;
import org.lifescope.text.Numbers;

/** Puts an answer into plain English. */
final class Answers {
  private Answers() {}

  static String headline(Identity identity) {
    String period = identity.period().map(value -> ", period " + Numbers.inProse(value)).orElse("");
    String name = identity.name().map(value -> ": " + value).orElse("");
    String cutoff = identity.cutoff().map(cause -> ": " + brief(cause)).orElse("");
    return switch (identity.kind()) {
      case STILL_LIFE -> "Still life" + name;
      case OSCILLATOR -> "Oscillator" + period + name;
      case SPACESHIP -> "Spaceship, " + identity.speed().orElseThrow() + period + name;
      case DIES -> "Dies at generation " + Numbers.inProse(identity.generation());
      case SETTLES -> "Settles at generation " + Numbers.inProse(identity.generation());
      case GROWS ->
          "Grows"
              + identity.growth().map(Answers::manner).orElse("")
              + (cutoff.isEmpty() ? period : " so far" + cutoff);
      case UNKNOWN -> "Unknown" + cutoff;
    };
  }

  private static String brief(Cutoff cutoff) {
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

  private static String manner(Growth growth) {
    return switch (growth) {
      case LINEAR -> " linearly";
      case QUADRATIC -> " quadratically";
      case IRREGULAR -> "";
    };
  }

  static List<String> details(Identity identity, List<String> remarks) {
    List<String> details = new ArrayList<>();
    identity.cutoff().map(Answers::sentence).ifPresent(details::add);
    details.addAll(remarks);
    String cells = count(identity.population(), "cell");
    String generation = Numbers.inProse(identity.generation());
    details.add(
        switch (identity.kind()) {
          case STILL_LIFE -> "It has " + cells + " and never changes.";
          case OSCILLATOR, SPACESHIP -> "It has " + cells + " and " + repeats(identity) + ".";
          case DIES -> "That is the first generation with no live cell.";
          case SETTLES -> "It then has " + cells + " in " + objects(identity) + ".";
          case GROWS ->
              "Observed, not proved: followed to generation "
                  + generation
                  + ", with "
                  + cells
                  + ".";
          case UNKNOWN -> "It was followed to generation " + generation + ", with " + cells + ".";
        });
    if (identity.kind() == Kind.SETTLES && identity.period().isPresent()) {
      details.add("From then on the whole " + repeats(identity) + ".");
    }
    identity.apgcode().ifPresent(code -> details.add("Its apgcode is " + code + "."));
    return List.copyOf(details);
  }

  private static String repeats(Identity identity) {
    BigInteger period = identity.period().orElseThrow();
    if (identity.speed().isPresent()) {
      return "moves by (" + identity.dx() + ", " + identity.dy() + ") " + every(period);
    }
    return period.equals(BigInteger.ONE) ? "never changes" : "repeats " + every(period);
  }

  private static String objects(Identity identity) {
    long objects = identity.census().stream().mapToLong(CensusEntry::count).sum();
    return count(BigInteger.valueOf(objects), "object") + (objects > 1 ? " that never meet" : "");
  }

  static String every(BigInteger period) {
    return period.equals(BigInteger.ONE)
        ? "every generation"
        : "every " + count(period, "generation");
  }

  static String count(BigInteger count, String noun) {
    return Numbers.inProse(count) + " " + noun + (count.equals(BigInteger.ONE) ? "" : "s");
  }
}
