package org.lifescope.graph;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.lifescope.pattern.Universe;

/** The populations of the generations that have been shown, thinned evenly when they are many. */
public final class PopulationLog {
  public static final PopulationLog EMPTY = new PopulationLog(List.of());

  private static final int MAX_SAMPLES = 8192;

  /** The population in one generation. */
  public record Sample(BigInteger generation, BigInteger population) {}

  private final List<Sample> samples;

  private PopulationLog(List<Sample> samples) {
    this.samples = Collections.unmodifiableList(samples);
  }

  /** Returns the samples in order of generation. */
  public List<Sample> samples() {
    return samples;
  }

  public String toCsv() {
    StringBuilder csv = new StringBuilder("generation,population\n");
    for (Sample sample : samples) {
      csv.append(sample.generation()).append(',').append(sample.population()).append('\n');
    }
    return csv.toString();
  }

  public PopulationLog with(Universe universe) {
    int index = search(universe.generation());
    if (index >= 0) {
      return this;
    }
    List<Sample> more = new ArrayList<>(samples);
    more.add(-index - 1, new Sample(universe.generation(), universe.pattern().population()));
    return new PopulationLog(more.size() > MAX_SAMPLES ? thinned(more) : more);
  }

  public PopulationLog before(BigInteger generation) {
    int index = search(generation);
    return new PopulationLog(new ArrayList<>(samples.subList(0, index < 0 ? -index - 1 : index)));
  }

  private int search(BigInteger generation) {
    return Collections.binarySearch(
        samples, new Sample(generation, BigInteger.ZERO), Comparator.comparing(Sample::generation));
  }

  /** Keeps both ends, and between them a sample for at most every 4096th of the span. */
  private static List<Sample> thinned(List<Sample> samples) {
    Sample last = samples.get(samples.size() - 1);
    BigInteger due = samples.get(0).generation();
    BigInteger spacing =
        last.generation().subtract(due).divide(BigInteger.valueOf(MAX_SAMPLES / 2));
    List<Sample> kept = new ArrayList<>();
    for (Sample sample : samples) {
      if (sample == last || sample.generation().compareTo(due) >= 0) {
        kept.add(sample);
        due = sample.generation().add(spacing);
      }
    }
    return kept;
  }
}
