package org.lifescope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.analysis.Samples.BLOCK;
import static org.lifescope.analysis.Samples.GLIDER;
import static org.lifescope.analysis.Samples.at;
import static org.lifescope.analysis.Samples.censusByName;
import static org.lifescope.analysis.Samples.identify;
import static org.lifescope.analysis.Samples.rle;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.analysis.Identity.Kind;
import org.lifescope.engine.Engine;
import org.lifescope.format.Apgcode;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;

class RulesAndGridsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "B3/S23:T12,10",
        "B3/S23:T11+3,9",
        "B3/S23:P14,9",
        "B3/S23:K12*,9",
        "B3/S23:K9,12*+1",
        "B3/S23:C11,10",
        "B3/S23:S11",
        "B36/S125:T12,12",
        "B2-a/S12:T9,9",
        "B2/S34H:T10,10",
        "B2/S013V:P10,10",
        "B0123/S01:T6,6"
      })
  void soupOnAFiniteGridAgreesWithARecordOfEveryState(String ruleText) {
    Rule rule = Rule.parse(ruleText);
    Grid grid = rule.grid();
    Random random = new Random(ruleText.hashCode());
    for (int i = 0; i < 8; i++) {
      Pattern soup =
          Cell.patternOf(
              Cell.soup(random, grid.left(), grid.top(), (int) grid.width(), (int) grid.height()));
      Universe start = new Universe(soup, rule, BigInteger.ZERO);
      assertAgreesWithEveryState(start, identify(start));
    }
  }

  private static void assertAgreesWithEveryState(Universe start, Identity identity) {
    Map<List<Object>, BigInteger> firstSeen = new HashMap<>();
    Universe now = start;
    try (Engine engine = Engine.create()) {
      while (!now.pattern().isEmpty()
          && firstSeen.putIfAbsent(key(now), now.generation()) == null) {
        now = engine.advance(now, 1);
      }
    }
    if (now.pattern().isEmpty()) {
      assertThat(identity.kind()).isEqualTo(Kind.DIES);
      assertThat(identity.generation()).isEqualTo(now.generation());
    } else {
      assertThat(identity.generation()).isEqualTo(firstSeen.get(key(now)));
      assertThat(identity.period()).contains(now.generation().subtract(identity.generation()));
    }
  }

  private static List<Object> key(Universe state) {
    return List.of(state.pattern(), state.rule().alternates() && state.generation().testBit(0));
  }

  @Test
  void gliderOnATorusComesBack() {
    assertThat(identify(GLIDER, "B3/S23:T20,30").headline()).isEqualTo("Oscillator, period 240");
  }

  @Test
  void gliderOnATubeTravelsAlongIt() {
    assertThat(identify(GLIDER, "B3/S23:T0,20").headline())
        .isEqualTo("Spaceship, c/4 orthogonal, period 80");
  }

  @Test
  void gliderThatLeavesAlongATubeIsSettled() {
    Identity identity = identify(at(GLIDER, 30, 0).union(rle("2o$o!")), "B3/S23:T0,20");
    assertThat(identity.generation()).isEqualTo(1);
    assertThat(censusByName(identity)).isEqualTo(Map.of("block", 1L, "glider", 1L));
  }

  @Test
  void gliderOnAStripIsFollowedToTheWall() {
    Identity identity = identify(at(GLIDER, 30, 0).union(BLOCK), "B3/S23:P0,10000");
    assertThat(identity.generation()).isGreaterThan(BigInteger.valueOf(19_900));
    assertThat(censusByName(identity)).isEqualTo(Map.of("block", 2L));
  }

  @Test
  void objectOnASeamIsCountedWhole() {
    Pattern corners = at(rle("o18bo19$o18bo!"), -10, -10);
    Identity identity = identify(corners.union(rle("o!")), "B3/S23:T20,20");
    assertThat(identity.generation()).isEqualTo(1);
    assertThat(censusByName(identity)).isEqualTo(Map.of("block", 1L));
  }

  @Test
  void objectThatGoesRightRoundATorusHasNoCodeOfItsOwn() {
    Identity identity = identify(at(rle("8o4$o!"), -4, -4), "B/S2:T8,8");
    assertThat(identity.census()).allMatch(entry -> entry.apgcode().startsWith("ov_")).isNotEmpty();
  }

  @Test
  void shipOfAnotherRule() {
    Identity bomber = identify(rle("b3o$o$o$o8bo$9bo$9bo!"), "B36/S23");
    assertThat(bomber.speed()).contains("c/6 diagonal");
    assertThat(bomber.period()).contains(BigInteger.valueOf(48));
  }

  @Test
  void codeUnderAHexagonalRuleDecodesToTheSameOscillator() {
    Pattern domino = rle("o$bo!");
    for (Symmetry symmetry : List.of(Symmetry.IDENTITY, Symmetry.ROTATE_HALF)) {
      Identity identity = identify(domino.transform(symmetry), "B2/S34H");
      assertThat(identity.kind()).isEqualTo(Kind.OSCILLATOR);
      assertThat(identify(Apgcode.decode(identity.apgcode().orElseThrow()), "B2/S34H").apgcode())
          .isEqualTo(identity.apgcode());
    }
  }
}
