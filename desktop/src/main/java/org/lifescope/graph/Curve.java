package org.lifescope.graph;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.lifescope.graph.PopulationLog.Sample;

/**
 * What a graph shows of a log on an axis: the samples, and the gaps in which nothing is known.
 *
 * @param gaps in order, each with unsampled generations between its two ends
 */
public record Curve(TimeAxis axis, List<Sample> samples, List<Gap> gaps, BigInteger highest) {
  /** A stretch that is too wide to draw a line across. Its ends are samples or the axis's own. */
  public record Gap(BigInteger from, BigInteger to) {}

  public static Curve of(PopulationLog log, TimeAxis axis) {
    List<Sample> samples = log.samplesOn(axis);
    List<Gap> gaps = new ArrayList<>();
    BigInteger last = axis.from();
    boolean lastIsSampled = false;
    for (Sample sample : samples) {
      BigInteger next = sample.generation();
      if (lastIsSampled ? !axis.areAdjacent(last, next) : axis.columnOf(next) > 0) {
        gaps.add(new Gap(last, next));
      }
      last = next;
      lastIsSampled = true;
    }
    if (!last.equals(axis.to()) && (!lastIsSampled || axis.columnOf(last) < axis.columns() - 1)) {
      gaps.add(new Gap(last, axis.to()));
    }
    BigInteger highest = samples.stream().map(Sample::population).reduce(ONE, BigInteger::max);
    return new Curve(axis, samples, gaps, highest);
  }

  /** Returns the sample nearest to a share of the way along the axis. */
  public Optional<Sample> sampleNear(double share) {
    Sample key = new Sample(axis.generationAt(share), ONE);
    int index = Collections.binarySearch(samples, key, Comparator.comparing(Sample::generation));
    int after = index < 0 ? -index - 1 : index;
    return samples.subList(Math.max(0, after - 1), Math.min(samples.size(), after + 1)).stream()
        .min(Comparator.comparingDouble(each -> Math.abs(axis.shareOf(each.generation()) - share)));
  }
}
