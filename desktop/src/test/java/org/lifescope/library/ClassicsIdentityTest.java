package org.lifescope.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifescope.analysis.Identifier;
import org.lifescope.analysis.Identity;
import org.lifescope.analysis.Identity.Growth;
import org.lifescope.analysis.Identity.Kind;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.format.RuleSearch;

/** Identifies each bundled pattern, and finds the answer's figures in its published description. */
class ClassicsIdentityTest {
  private static final Map<String, Set<Kind>> KINDS_BY_GROUP =
      Map.of(
          "Still lifes",
          Set.of(Kind.STILL_LIFE),
          "Oscillators",
          Set.of(Kind.OSCILLATOR),
          "Spaceships",
          Set.of(Kind.SPACESHIP),
          "Guns",
          Set.of(Kind.GROWS),
          "Puffers",
          Set.of(Kind.GROWS),
          "Methuselahs",
          Set.of(Kind.SETTLES, Kind.DIES),
          "Infinite growth",
          Set.of(Kind.GROWS),
          "More states",
          Set.of(Kind.OSCILLATOR, Kind.SETTLES, Kind.GROWS));

  static List<Entry> classics() {
    return Classics.all().stream().filter(entry -> !entry.group().equals("Tours")).toList();
  }

  @ParameterizedTest
  @MethodSource("classics")
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void answerAgreesWithTheDescription(Entry entry) throws IOException {
    Identity identity;
    try (Engine engine = Engine.create()) {
      identity =
          Identifier.identify(entry.read(RuleSearch.BUILT_IN).universe(), engine, Progress.NONE);
    }
    assertThat(identity.kind()).isIn(KINDS_BY_GROUP.get(entry.group()));
    assertThat(entry.description()).containsPattern(expectedWords(identity));
  }

  private static String expectedWords(Identity identity) {
    if (identity.growth().filter(Growth.QUADRATIC::equals).isPresent()) {
      return "square of time";
    }
    Object period = identity.period().orElse(null);
    return switch (identity.kind()) {
      case STILL_LIFE -> "(?i)still";
      case SPACESHIP ->
          format("moves %d .*every %d ", identity.dx().abs().max(identity.dy().abs()), period);
      case SETTLES ->
          identity.census().isEmpty()
              ? format("period %d\\b", period)
              : format(
                  "generation %,d, as %,d cells", identity.generation(), identity.population());
      case DIES -> format("generation %,d\\.", identity.generation());
      default -> format("(period|every) %,d\\b", period);
    };
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String format, Object... figures) {
    return String.format(Locale.ROOT, format, figures);
  }
}
