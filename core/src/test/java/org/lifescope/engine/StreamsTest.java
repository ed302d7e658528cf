package org.lifescope.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.testing.Cell;

/** Opposite streams of ships under streamlife, against the reference engine. */
class StreamsTest {
  private static final NaiveLife.Transition LIFE = NaiveLife.counting("3", "23");
  private static final Pattern BLOCK = Cell.picture("OO", "OO");
  private static final Engine REFERENCE = Engine.builder().algorithm(Algorithm.REFERENCE).build();

  /** A ship that flies east or south-east, and the turn that puts its streams on an axis. */
  enum Course {
    DIAGONAL(1, null, ".O.", "..O", "OOO"),
    ANTIDIAGONAL(1, Symmetry.FLIP_TOP_BOTTOM, ".O.", "..O", "OOO"),
    HORIZONTAL(0, null, "O..O.", "....O", "O...O", ".OOOO"),
    VERTICAL(0, Symmetry.ROTATE_CLOCKWISE, "O..O.", "....O", "O...O", ".OOOO");

    private final int slope;
    private final Symmetry turn;
    private final String picture;

    Course(int slope, Symmetry turn, String... rows) {
      this.slope = slope;
      this.turn = turn;
      this.picture = String.join("/", rows);
    }

    /** Returns ships at uneven distances, the first of them {@code lead} cells short of (0, 0). */
    Pattern stream(Random random, int ships, int lead, int phase) {
      Set<Cell> ship = Cell.setOf(Cell.picture(picture.split("/", -1)));
      Set<Cell> cells = new HashSet<>();
      long behind = lead;
      for (int i = 0; i < ships; i++, behind += 12 + random.nextInt(40)) {
        for (Cell cell : NaiveLife.onPlane(ship, LIFE, 0, i == 0 ? phase : random.nextInt(4))) {
          cells.add(new Cell(cell.x() - behind, cell.y() - slope * behind));
        }
      }
      return Cell.patternOf(cells);
    }

    /** Returns two streams that fly toward each other, with a gap of some lanes between them. */
    Pattern opposed(Random random, int ships, int lead, int gap, int phase) {
      Pattern backward =
          stream(random, ships, lead, random.nextInt(4))
              .transform(Symmetry.FLIP_LEFT_RIGHT)
              .transform(Symmetry.FLIP_TOP_BOTTOM);
      Pattern both = stream(random, ships, lead, phase).union(moved(backward, 0, gap));
      return moved(
          turn == null ? both : both.transform(turn), random.nextInt(64), random.nextInt(64));
    }
  }

  @AfterAll
  static void closeReference() {
    REFERENCE.close();
  }

  /**
   * The ships are sorted into layers long before they meet, so the margin of the lanes decides.
   * Only a rule with B2n, birth between opposite corners, needs the whole diagonal margin.
   */
  @ParameterizedTest
  @CsvSource({
    "DIAGONAL, B3/S23",
    "ANTIDIAGONAL, B3/S23",
    "HORIZONTAL, B3/S23",
    "VERTICAL, B3/S23",
    "DIAGONAL, B2n3/S23",
    "ANTIDIAGONAL, B2n3/S23"
  })
  void atEveryGapFromHeadOnToClearAndInEveryPhase(Course course, String rule) {
    Random random = new Random(course.name().hashCode());
    try (Engine engine = builder(Algorithm.STREAMLIFE).threads(1).build()) {
      for (int gap = -16; gap <= 16; gap++) {
        for (int trial = 0; trial < 16; trial++) {
          int lead = (course.slope == 0 ? 160 : 80) + random.nextInt(30);
          Pattern ships = course.opposed(random, 1, lead, gap, trial % 4);
          Universe start = Universe.of(ships).withRule(Rule.parse(rule));
          assertEquals(REFERENCE.advance(start, 512), engine.advance(start, 512), "gap " + gap);
        }
      }
    }
  }

  @RepeatedTest(16)
  void longStreamsNearStillLifesUnderMixedSteps(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Universe now = Universe.of(scene(random, seed.getCurrentRepetition()));
    try (Engine engine = builder(Algorithm.STREAMLIFE).threads(1 + random.nextInt(4)).build()) {
      for (int leg = 0; leg < 6; leg++) {
        long step = random.nextBoolean() ? 1 << random.nextInt(11) : 1 + random.nextInt(700);
        Universe expected = REFERENCE.advance(now, step);
        assertEquals(
            Summary.of(expected), engine.summarize(now, BigInteger.valueOf(step), Progress.NONE));
        now = engine.advance(now, step);
        assertEquals(expected, now);
      }
    }
  }

  @RepeatedTest(8)
  void underATinyCap(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Universe start = Universe.of(scene(random, seed.getCurrentRepetition()));
    Engine.Builder settings = builder(Algorithm.STREAMLIFE).threads(1 + random.nextInt(3));
    try (Engine engine = settings.memoryBytes(80_000L + random.nextInt(200_000)).build()) {
      assertEquals(REFERENCE.advance(start, 2048), engine.advance(start, 2048));
    }
  }

  @RepeatedTest(4)
  void cancellingKeepsTheGenerationsDone(RepetitionInfo seed) {
    Random random = new Random(seed.getCurrentRepetition());
    Universe start = Universe.of(scene(random, seed.getCurrentRepetition()));
    BigInteger target = BigInteger.valueOf(2048);
    int calls = 0;
    try (Engine engine = builder(Algorithm.STREAMLIFE).threads(2).build()) {
      for (Universe now = start; !now.generation().equals(target); ) {
        AtomicInteger polls = new AtomicInteger(3 + calls++);
        Progress cancelling =
            new Progress() {
              @Override
              public boolean isCancelled() {
                return polls.decrementAndGet() < 0;
              }
            };
        now = engine.advance(now, target.subtract(now.generation()), cancelling);
        assertEquals(REFERENCE.advance(start, now.generation().longValue()), now);
      }
    }
    assertThat(calls).isGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "B36/S23",
        "B38/S238",
        "B3/S2-i34q",
        "B2n3/S23-q",
        "B0123478/S01234678",
        "B03/S23"
      })
  void underOtherRules(String rule) {
    Random random = new Random(1);
    for (Course course : Course.values()) {
      Universe start = Universe.of(course.opposed(random, 3, 40, 20, 0)).withRule(Rule.parse(rule));
      try (Engine engine = builder(Algorithm.STREAMLIFE).build()) {
        assertEquals(REFERENCE.advance(start, 256), engine.advance(start, 256));
      }
    }
  }

  @Test
  void aStreamOfEveryLengthKeepsItsPlace() {
    Pattern streams = Course.DIAGONAL.opposed(new Random(1), 8, 10, 40, 0);
    Universe start = Universe.of(streams);
    try (Engine engine = builder(Algorithm.STREAMLIFE).build()) {
      for (int log2 : new int[] {20, 56, 60, 64, 100}) {
        BigInteger jump = BigInteger.ONE.shiftLeft(log2);
        assertEquals(
            REFERENCE.advance(start, jump, Progress.NONE),
            engine.advance(start, jump, Progress.NONE));
      }
    }
  }

  @Test
  void layersSpareMostOfTheWorkAndAutoFindsThatOut() {
    Universe start = Universe.of(Course.ANTIDIAGONAL.opposed(new Random(1), 300, 0, 70, 0));
    long plain = lookups(Algorithm.HASHLIFE, start);
    assertThat(lookups(Algorithm.STREAMLIFE, start)).isLessThan(plain / 10);
    assertThat(lookups(Algorithm.AUTO, start)).isLessThan(plain / 3);
  }

  private static long lookups(Algorithm algorithm, Universe start) {
    // With endless patience, no choice depends on the clock.
    try (Engine engine = builder(algorithm).threads(1).patienceNanos(1L << 50).build()) {
      assertThat(engine.advance(start, 1 << 17).pattern().population()).isEqualTo(3000);
      return engine.lookups();
    }
  }

  /** Returns streams that mostly pass, with blocks beside them that some ships hit. */
  private static Pattern scene(Random random, int index) {
    Course course = Course.values()[index % 4];
    int gap = (random.nextBoolean() ? 1 : -1) * (9 + random.nextInt(30));
    Pattern scene = course.opposed(random, 12, 30, gap, random.nextInt(4));
    for (int blocks = random.nextInt(12); blocks > 0; blocks--) {
      scene = scene.union(moved(BLOCK, random.nextInt(-90, 150), random.nextInt(-90, 150)));
    }
    return scene;
  }

  private static Pattern moved(Pattern pattern, long dx, long dy) {
    return pattern.translate(BigInteger.valueOf(dx), BigInteger.valueOf(dy));
  }

  private static Engine.Builder builder(Algorithm algorithm) {
    return Engine.builder().algorithm(algorithm);
  }
}
