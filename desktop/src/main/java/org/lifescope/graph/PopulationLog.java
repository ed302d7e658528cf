package org.lifescope.graph;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Universe;

/** The populations that have been measured, thinned evenly when they are many. It is immutable. */
public final class PopulationLog {
  public static final PopulationLog EMPTY = new PopulationLog(List.of(), null);

  private static final int MAX_SAMPLES = 8192;
  private static final Comparator<Sample> BY_GENERATION = Comparator.comparing(Sample::generation);

  /** The population in one generation. */
  public record Sample(BigInteger generation, BigInteger population) {
    public static Sample of(Universe universe) {
      return new Sample(universe.generation(), universe.pattern().population());
    }
  }

  private final List<Sample> samples;

  /** The axis that was last filled. Thinning leaves a sample in each of its columns. */
  private final @Nullable TimeAxis filled;

  private PopulationLog(List<Sample> samples, @Nullable TimeAxis filled) {
    this.samples = Collections.unmodifiableList(samples);
    this.filled = filled;
  }

  /** Returns the samples in order of generation. */
  public List<Sample> samples() {
    return samples;
  }

  /** Returns the samples that lie on an axis, in order of generation. */
  public List<Sample> samplesOn(TimeAxis axis) {
    return samples.subList(countBefore(axis.from()), countBefore(axis.to().add(ONE)));
  }

  /** Returns a generation to sample for each column of an axis that still needs one, in order. */
  public List<BigInteger> missingOn(TimeAxis axis) {
    BitSet sampled = new BitSet();
    samplesOn(axis).forEach(sample -> sampled.set(axis.columnOf(sample.generation())));
    return IntStream.range(0, axis.columns())
        .filter(column -> !sampled.get(column))
        .mapToObj(axis::generationIn)
        .flatMap(Optional::stream)
        .toList();
  }

  public String toCsv() {
    StringBuilder csv = new StringBuilder("generation,population\n");
    for (Sample sample : samples) {
      csv.append(sample.generation()).append(',').append(sample.population()).append('\n');
    }
    return csv.toString();
  }

  public PopulationLog with(Universe universe) {
    Sample sample = Sample.of(universe);
    boolean known = Collections.binarySearch(samples, sample, BY_GENERATION) >= 0;
    return known ? this : with(List.of(sample), filled);
  }

  /** Adds samples that were taken to fill an axis. */
  public PopulationLog with(List<Sample> added, @Nullable TimeAxis axis) {
    List<Sample> more = new ArrayList<>(samples);
    for (Sample sample : added) {
      int index = Collections.binarySearch(more, sample, BY_GENERATION);
      if (index < 0) {
        more.add(-index - 1, sample);
      }
    }
    return new PopulationLog(more.size() > MAX_SAMPLES ? thinned(more, axis) : more, axis);
  }

  public PopulationLog before(BigInteger generation) {
    return new PopulationLog(new ArrayList<>(samples.subList(0, countBefore(generation))), filled);
  }

  private int countBefore(BigInteger generation) {
    int index = Collections.binarySearch(samples, new Sample(generation, ZERO), BY_GENERATION);
    return index < 0 ? -index - 1 : index;
  }

  /** Keeps both ends, a sample for at most every 4096th of the span, and one for each column. */
  private static List<Sample> thinned(List<Sample> samples, @Nullable TimeAxis axis) {
    Sample last = samples.get(samples.size() - 1);
    BigInteger due = samples.get(0).generation();
    BigInteger spacing =
        last.generation().subtract(due).divide(BigInteger.valueOf(MAX_SAMPLES / 2));
    List<Sample> kept = new ArrayList<>();
    int lastColumn = -1;
    for (Sample sample : samples) {
      BigInteger generation = sample.generation();
      int column = axis != null && axis.contains(generation) ? axis.columnOf(generation) : -1;
      if (sample == last || generation.compareTo(due) >= 0 || column != lastColumn) {
        kept.add(sample);
        due = generation.add(spacing);
        lastColumn = column;
      }
    }
    return kept;
  }
}
