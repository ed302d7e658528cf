package org.lifescope.session;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifescope.graph.PopulationLog.Sample;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.session.Timeline.Action;

class TimelineTest {
  private final Timeline timeline = new Timeline(at(0, 1), ScriptedDescription.NONE);

  /** Returns a universe that its population tells apart. */
  private static Universe at(long generation, int cells) {
    return Universe.of(Pattern.filled(Box.of(0, 0, cells, 1)))
        .withGeneration(BigInteger.valueOf(generation));
  }

  private void run(int from, int to, int cells) {
    Action run = new Action("run");
    for (int generation = from; generation <= to; generation++) {
      timeline.moveTo(run, at(generation, cells > 0 ? cells : generation));
    }
  }

  @Test
  void checkpointsStayFewAndAreDensestNearThePresent() {
    run(1, 3000, 0);
    assertThat(timeline.patterns()).hasSizeLessThan(70);
    for (int back = 1; back < 3000; back++) {
      int found = timeline.nearest(BigInteger.valueOf(3000 - back)).generation().intValue();
      assertThat(3000 - back - found).isBetween(0, back / 2);
    }
  }

  @Test
  void anEditForgetsWhatFollowedAndSoDoesItsUndoing() {
    run(1, 20, 1);
    timeline.moveTo(new Action("jump"), at(10, 1));
    timeline.edit(new Action("drawing"), at(10, 2));
    assertThat(timeline.nearest(BigInteger.valueOf(15))).isEqualTo(at(10, 2));
    assertThat(timeline.populations().samples()).hasSize(11);

    run(11, 20, 2);
    timeline.undo();
    timeline.undo();
    assertThat(timeline.nearest(BigInteger.valueOf(15))).isEqualTo(at(10, 1));
    assertThat(timeline.populations().samples()).extracting(Sample::population).containsOnly(ONE);
  }

  @Test
  void sheddingEndsWithThePresentAndOneStepOfUndo() {
    for (int i = 1; i < 100; i++) {
      timeline.edit(new Action("drawing"), at(2 * i - 2, i + 1));
      run(2 * i, 2 * i, 1000 + i);
    }
    Universe now = timeline.present().whole();
    int rounds = 0;
    while (timeline.forgetSome()) {
      assertThat(++rounds).isLessThan(50);
    }
    assertThat(timeline.present().whole()).isEqualTo(now);
    assertThat(timeline.start()).isEqualTo(at(196, 100));
    timeline.undo();
    assertThat(timeline.present().whole()).isEqualTo(at(196, 100));
    assertThat(timeline.outline().undo()).isNull();
  }

  @Test
  void thePopulationLogThinsEvenly() {
    run(1, 9000, 1);
    List<Sample> samples = timeline.populations().samples();
    assertThat(samples).hasSizeBetween(4000, 5000);
    for (int i = 1; i < samples.size(); i++) {
      assertThat(samples.get(i).generation().subtract(samples.get(i - 1).generation()))
          .isBetween(ONE, BigInteger.TWO);
    }
  }
}
