package org.lifescope.engine;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.engine.board.Board;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.RuleSearch;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.rule.RuleFile;
import org.lifescope.testing.Cell;
import org.lifescope.testing.Golly;
import org.lifescope.testing.RandomAutomaton;
import org.lifescope.testing.States;

/** Rules of many states on every algorithm, against {@link NaiveStates} and against bgolly. */
class StateOracleTest {
  @TempDir Path folder;

  static List<String> tableKinds() {
    return RandomAutomaton.tableKinds();
  }

  @ParameterizedTest
  @MethodSource("tableKinds")
  void randomTable(String kind) {
    Random random = new Random(kind.hashCode());
    assertRunsAsNaively(RandomAutomaton.table(random, kind), random, 11);
  }

  @ParameterizedTest
  @MethodSource("tableKinds")
  void randomTableRunsAsInGolly(String kind) throws IOException {
    Random random = new Random(kind.hashCode() + 1);
    RandomAutomaton table = RandomAutomaton.table(random, kind);
    Files.writeString(folder.resolve("Random.rule"), table.text());
    assertRunsAsInGolly(table.rule(), "RuleLoader", random);
  }

  @ParameterizedTest
  @CsvSource({"2, true", "2, false", "3, true", "5, false", "17, true", "256, false", "256, true"})
  void randomTree(int states, boolean hasEight) {
    Random random = new Random(states);
    assertRunsAsNaively(RandomAutomaton.tree(random, states, hasEight), random, 21);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 8, 9, 16, 17, 25, 64, 129, 256})
  void randomGenerations(int states) {
    Random random = new Random(states);
    assertRunsAsNaively(RandomAutomaton.generations(random, states), random, 45);
  }

  @ParameterizedTest
  @CsvSource({
    "JvN29, JvN",
    "Nobili32, JvN",
    "Hutton32, JvN",
    "LifeHistory, RuleLoader",
    "2-i34q/3-a6/5, Generations",
    "MAPFkZ6mLuH3VxZ+x0Qq1cJ7w/4, Generations",
    "MAPHmlphg/3, Generations",
    "'JvN29:K61*,64', JvN",
    "'345/2/4:C63,66', Generations",
    "'345/2/4:S62', Generations",
    "'LifeHistory:T64+3,62', RuleLoader",
    "'/2/3:T0,62', Generations",
    "'Hutton32:P62,0', JvN"
  })
  void builtInRuleRunsAsInGolly(String rule, String algorithm) throws IOException {
    assertRunsAsInGolly(Rule.parse(rule), algorithm, new Random(1));
  }

  /** History has a kernel of its own, and Super is applied cell by cell. */
  @ParameterizedTest
  @ValueSource(
      strings = {"Life", "B2/S34H", "B13/S012V", "B3/S2-i34q", "B0123478/S01234678", "MAPHmlphg"})
  void historyIsTheFirstSevenStatesOfSuper(String base) {
    Pattern soup = States.toPattern(States.soup(new Random(2), -30, -30, 60, 7));
    try (Engine engine = Engine.create()) {
      Pattern history =
          engine.advance(Universe.of(soup).withRule(Rule.parse(base + "History")), 77).pattern();
      assertThat(history)
          .isNotEqualTo(soup)
          .isEqualTo(
              engine.advance(Universe.of(soup).withRule(Rule.parse(base + "Super")), 77).pattern());
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 1, true", "23, 18, true", "22, 21, false", "4, 70, true"})
  void boundedGrid(int width, int height, boolean wraps) {
    Random random = new Random(width);
    for (RandomAutomaton automaton :
        List.of(
            RandomAutomaton.generations(random, 6),
            RandomAutomaton.tree(random, 4, true),
            fillingEmptySpace())) {
      Rule rule =
          automaton
              .rule()
              .withGrid(Grid.of(wraps ? Grid.Topology.TORUS : Grid.Topology.PLANE, width, height));
      Pattern start =
          States.toPattern(States.soup(random, -6, -6, 12, automaton.states()))
              .crop(Box.ofGrid(rule.grid(), Box.EMPTY));
      Map<Cell, Integer> expected =
          NaiveStates.onGrid(States.mapOf(start), width, height, wraps, automaton.next(), 30);
      for (Algorithm algorithm : List.of(Algorithm.AUTO, Algorithm.HASHLIFE)) {
        try (Engine engine = Engine.builder().algorithm(algorithm).build()) {
          assertThat(States.mapOf(engine.advance(Universe.of(start).withRule(rule), 30).pattern()))
              .as("%s on %s", rule, algorithm)
              .isEqualTo(expected);
        }
      }
    }
  }

  @Test
  void birthInEmptySpaceNeedsAFiniteGrid() {
    Universe empty = Universe.of(Pattern.empty()).withRule(fillingEmptySpace().rule());
    try (Engine engine = Engine.create()) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> engine.advance(empty, 1))
          .withMessageContaining("empty space");
      Universe bounded = empty.withRule(empty.rule().withGrid(Grid.of(Grid.Topology.TORUS, 5, 4)));
      assertThat(engine.advance(bounded, 1).pattern().population()).isEqualTo(20);
    }
  }

  @Test
  void aStateThatTheRuleLacksIsRefused() {
    try (Engine engine = Engine.create()) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> engine.advance(Universe.of(Pattern.builder().add(0, 0, 2).build()), 1))
          .withMessageContaining("no state 2");
    }
  }

  /** A short patience makes the engine move between Hashlife and its board many times. */
  @ParameterizedTest
  @CsvSource({
    "1, 4000000, 400000000",
    "4, 4000000, 400000000",
    "4, 200000000, 400000000",
    "2, 200000000, 100000"
  })
  void threadsCollectionsAndHandoversChangeNoCell(
      int threads, long memoryBytes, long patienceNanos) {
    Random random = new Random(5);
    Rule ants = Rule.parse("Langtons-Ant", RuleSearch.BUILT_IN);
    for (Rule rule :
        List.of(ants, Rule.parse("LifeSuper"), Rule.parse("LifeHistory"), Rule.parse("345/2/20"))) {
      Universe start =
          Universe.of(
                  States.toPattern(States.soup(random, -20, -20, 40, Math.min(rule.states(), 6))))
              .withRule(rule);
      int generations = rule == ants ? 1 << 14 : 600;
      // A board that is too large to matter steps the cells directly, with no tree.
      Board board =
          Board.of(
              start.pattern(),
              Box.of(-1000, -1000, 2000, 2000),
              null,
              new WorkerPool(1),
              kernelsFor(rule));
      for (int i = 0; i < generations; i++) {
        board.step(false);
      }
      try (Engine engine =
          Engine.builder()
              .threads(threads)
              .memoryBytes(memoryBytes)
              .patienceNanos(patienceNanos)
              .build()) {
        assertThat(engine.advance(start, generations).pattern())
            .as("%s", rule)
            .isEqualTo(board.toPattern());
      }
    }
  }

  @Test
  void aCancelKeepsATrueGeneration() {
    Universe start =
        Universe.of(States.toPattern(States.soup(new Random(3), 0, 0, 30, 3)))
            .withRule(Rule.parse("B2/SSuper"));
    long deadline = System.nanoTime() + 150_000_000;
    Progress cancels =
        new Progress() {
          @Override
          public boolean isCancelled() {
            return System.nanoTime() > deadline;
          }
        };
    try (Engine engine = Engine.create();
        Engine other = Engine.builder().algorithm(Algorithm.HASHLIFE).build()) {
      Universe reached = engine.advance(start, ONE.shiftLeft(40), cancels);
      assertThat(reached).isEqualTo(other.advance(start, reached.generation().longValueExact()));
      assertThat(engine.advance(reached, 3)).isEqualTo(other.advance(reached, 3));
    }
  }

  @Test
  void aFarPatternJumpsFar() {
    BigInteger far = BigInteger.TEN.pow(100);
    // Two live cells ahead of two dying ones fly north at the speed of light in Brian's Brain.
    Pattern ship =
        Pattern.builder().add(0, 0).add(1, 0).add(0, 1, 2).add(1, 1, 2).build().translate(far, far);
    String table =
        "@RULE North\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\nvar a={0,1,2}\nvar b={a}\nvar c={a}\nvar d={a}\nvar e={a}\na,b,c,d,e,d";
    try (Engine engine = Engine.create()) {
      for (Rule rule : List.of(Rule.parse("/2/3"), Rule.of(RuleFile.parse(table, "table")))) {
        assertThat(engine.advance(Universe.of(ship).withRule(rule), far, Progress.NONE).pattern())
            .isEqualTo(ship.translate(ZERO, far.negate()));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"WireWorld", "Langtons-Ant"})
  void bundledTableRunsAsGollysOwn(String name) throws IOException {
    assertRunsAsInGolly(Rule.parse(name, RuleSearch.BUILT_IN), "RuleLoader", new Random(4));
  }

  private static Kernels kernelsFor(Rule rule) {
    Kernels kernels = new Kernels(1);
    kernels.use(rule);
    return kernels;
  }

  private static RandomAutomaton fillingEmptySpace() {
    return new RandomAutomaton(
        "@RULE Random\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0001\n1110\n1100",
        2,
        cells -> cells[4] == 1 ? 1 - cells[3] : 1 - Math.max(cells[3], cells[5]));
  }

  private static void assertRunsAsNaively(
      RandomAutomaton automaton, Random random, int generations) {
    Map<Cell, Integer> cells =
        States.soup(random, -random.nextInt(40), -random.nextInt(40), 18, automaton.states());
    cells.putAll(Map.of(new Cell(90, 0), 1, new Cell(91, 0), 1));
    Map<Cell, Integer> expected = NaiveStates.onPlane(cells, automaton.next(), generations);
    assertThat(expected).isNotEmpty().isNotEqualTo(cells);
    Universe start = Universe.of(States.toPattern(cells)).withRule(automaton.rule());
    for (Algorithm algorithm : Algorithm.values()) {
      try (Engine engine = Engine.builder().algorithm(algorithm).build()) {
        assertThat(States.mapOf(engine.advance(start, generations).pattern()))
            .as("%s on %s", automaton.text(), algorithm)
            .isEqualTo(expected);
      }
    }
  }

  /** Golly reads what Lifescope writes, in both formats, so this holds the writers to it too. */
  private void assertRunsAsInGolly(Rule rule, String algorithm, Random random) throws IOException {
    Universe start =
        Universe.of(States.toPattern(States.soup(random, -29, -30, 60, rule.states())))
            .withRule(rule);
    try (Engine engine = Engine.create()) {
      for (String name : List.of("start.rle", "start.mc")) {
        int generations = name.endsWith(".rle") ? 1 : 20;
        PatternFiles.write(start, Description.NONE, folder.resolve(name));
        Map<Cell, Integer> expected =
            new Golly(algorithm, folder.resolve(name)).statesAt(BigInteger.valueOf(generations));
        assertThat(engine.advance(start, generations).pattern())
            .as(name)
            .isEqualTo(States.toPattern(expected));
      }
    }
  }
}
