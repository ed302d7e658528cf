package org.lifescope.explorer;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.engine.Algorithm;
import org.lifescope.engine.Crop;
import org.lifescope.engine.Engine;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.PatternBuilder;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.rule.Rule;
import org.lifescope.session.Speed;
import org.lifescope.session.State;
import org.lifescope.testing.Cell;

/** Compares every frame of Play on a giant with the reference engine, whatever the user does. */
class CroppedPlayTest extends HeadlessWindowTest {
  private static final int EDGE = 4096;
  private static final int ACTIONS = 36;
  private static final int LAST_GENERATION = 200;

  private final Engine reference =
      Engine.builder().algorithm(Algorithm.REFERENCE).threads(1).build();

  /** The true universes, by generation. An edit drops those after it. */
  private final List<Universe> truth = new ArrayList<>();

  private final Set<Universe> baselines = Collections.newSetFromMap(new IdentityHashMap<>());
  private Cell toggled;
  private int croppedFrames;

  @AfterEach
  void closeReference() {
    reference.close();
  }

  @ParameterizedTest
  @CsvSource({
    "1, B3/S23",
    "2, B3/S23",
    "3, B017/S01",
    "4, B0123478/S01234678",
    "5, 'B3/S23:T8192+5,8192'",
    "6, 'B3/S23:K8192*,8192'",
    "7, B3/S23:S8192",
    "8, 'B36/S23:P8192,8192'",
    "9, 'B3/S23:T8192,0'"
  })
  void everyFrameIsExactForTheGenerationOnDisplay(long seed, String rule) throws IOException {
    Random random = new Random(seed);
    window.open(giant(Rule.parse(rule), random));
    truth.add(window.universe());
    baselines.add(window.settle().baseline());
    window.lookAt(EDGE - 100, EDGE - 100, 0);
    window.playback.play();
    window.until(() -> isExact() && croppedFrames > 0);

    for (int action = 0; action < ACTIONS; action++) {
      act(random);
      long end = System.nanoTime() + MILLISECONDS.toNanos(random.nextInt(90));
      window.until(() -> isExact() && toggled == null && System.nanoTime() > end);
      if (window.explorer.shown().generation().intValue() > LAST_GENERATION) {
        window.playback.goTo(big(LAST_GENERATION / 2));
      }
    }

    window.playback.stop();
    Universe end = window.universe();
    assertThat(end).isEqualTo(truthAt(end.generation()));
    assertThat(window.explorer.shown()).isEqualTo(end);
  }

  private void act(Random random) {
    Viewport view = window.explorer.view();
    switch (random.nextInt(12)) {
      case 0, 1 -> view.pan(random.nextInt(1201) - 600, random.nextInt(1201) - 600);
      case 2 -> view.zoomAtOnce(400, 300, random.nextDouble(-4, 2));
      case 3 -> view.goTo(closeUp(random));
      case 4 -> view.zoomAtOnce(400, 300, -view.camera().scaleLog2());
      case 5 -> window.playback.runOrPause();
      case 6 -> window.playback.nextGeneration();
      case 7 -> window.playback.previousGeneration();
      case 8 -> window.playback.setSpeed(Speed.DEFAULT.withStep(big(1 + random.nextInt(5))));
      case 9 -> {
        toggled = new Cell(EDGE - 1 - random.nextInt(12), EDGE - 1 - random.nextInt(12));
        window.toggle(toggled.x(), toggled.y());
      }
      default -> window.playback.play();
    }
  }

  /** Returns a view of one of the corners, between which the seams lie. */
  private static Camera closeUp(Random random) {
    long x = random.nextBoolean() ? EDGE - 50 : 50 - EDGE;
    long y = random.nextBoolean() ? EDGE - 50 : 50 - EDGE;
    return Camera.of(1, 1).centredOn(big(x), big(y)).withScaleLog2(random.nextInt(3));
  }

  /** Checks this frame, and throws if it is wrong. */
  private boolean isExact() {
    State state = window.explorer.state();
    if (baselines.add(state.baseline())) {
      Universe before = truthAt(state.baseline().generation());
      truth.subList(before.generation().intValue(), truth.size()).clear();
      truth.add(before.withPattern(before.pattern().xor(Cell.patternOf(Set.of(toggled)))));
      toggled = null;
    }
    Universe shown = window.explorer.shown();
    Box visible = window.explorer.view().camera().visible();
    assertThat(shown.pattern().crop(visible))
        .as("generation %s in %s", shown.generation(), visible)
        .isEqualTo(truthAt(shown.generation()).pattern().crop(visible));
    assertThat(state.universe()).isEqualTo(truthAt(state.universe().generation()));
    Crop crop = state.present().crop();
    if (crop != null) {
      // A pan could bring any of these cells on screen.
      assertThat(crop.universe().pattern().crop(crop.exact()))
          .isEqualTo(truthAt(crop.generation()).pattern().crop(crop.exact()));
    }
    croppedFrames += shown == state.universe() ? 0 : 1;
    return true;
  }

  private Universe truthAt(BigInteger generation) {
    while (truth.size() <= generation.intValue()) {
      truth.add(reference.advance(truth.get(truth.size() - 1), 1));
    }
    return truth.get(generation.intValue());
  }

  /** Puts soups in the corners, and rows of smaller ones where the edges of crops will cut them. */
  private static Universe giant(Rule rule, Random random) {
    PatternBuilder soups = Pattern.builder();
    for (int corner = 0; corner < 4; corner++) {
      for (int i = 0; i < 520; i++) {
        int x = i < 120 ? random.nextInt(16) : i / 20 * 64 - 200 + random.nextInt(7);
        int y = i < 120 ? random.nextInt(16) : random.nextInt(7);
        soups.add(corner % 2 == 0 ? x - EDGE : EDGE - 1 - x, corner < 2 ? y - EDGE : EDGE - 1 - y);
      }
    }
    return Universe.of(Giants.fieldOfBlocks().union(soups.build())).withRule(rule);
  }
}
