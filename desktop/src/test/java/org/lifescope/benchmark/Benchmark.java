package org.lifescope.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.lifescope.format.Counts;

/** The benchmark's entry. It ends with status 1 if any result is wrong. */
public final class Benchmark {
  private static final String USAGE =
      """
      usage: desktop/benchmark [--beside COMMIT] [--no-golly] COMMAND
        suite SUITE.tsv [RUNS]         each workload beside bgolly: time and peak memory
        jump FILE N [MEGABYTES]        one jump beside bgolly's HashLife, under a memory cap
        lookups SUITE.tsv              the nodes that each engine looks up for each workload
        raster SUITE.tsv               the slowest 1920x1080 picture of each pattern
        play FILE...                   Play, Space and Backspace in the window, under Xvfb
        pan FILE                       panning over a pattern's labels in the window, under Xvfb
        edit FILE                      paste, rotate and undo of the whole pattern
        find FILE N NEEDLE COUNT       find after a jump, beside that jump alone
        film FILE N X,Y                300 frames that zoom in to a cell in N generations
        identify FILE...               a whole process, and a warm call if that is quick
      --beside also times an earlier commit, in suite, jump and identify.
      """;

  private Benchmark() {}

  public static void main(String[] args) throws InterruptedException {
    try {
      if (args.length < 2) {
        throw new IllegalArgumentException(USAGE);
      }
      run(args[0], Path.of(args[1]), Arrays.asList(args).subList(2, args.length));
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    } catch (IOException | IllegalStateException e) {
      System.err.println("benchmark: " + e.getMessage());
      System.exit(1);
    }
  }

  private static void run(String command, Path file, List<String> more)
      throws IOException, InterruptedException {
    switch (command) {
      case "suite" ->
          new Race(null).run(Workload.read(file), Integer.parseInt(argument(more, 0, "3")));
      case "jump" -> {
        Workload jump =
            new Workload(file, Counts.parse(argument(more, 0, "0")), Map.of(), "HashLife");
        new Race(argument(more, 1, "8000")).run(List.of(jump), 1);
      }
      case "lookups" -> Lookups.count(Workload.read(file));
      case "raster" -> Pictures.raster(Workload.read(file));
      case "find" ->
          Finds.measure(
              file, argument(more, 0, "0"), argument(more, 1, "glider"), argument(more, 2, "0"));
      case "film" -> Films.measure(file, argument(more, 0, "0"), argument(more, 1, "0,0"));
      case "play" -> PlayPace.measure(file);
      case "pan" -> PlayPace.measurePanning(file);
      case "edit" -> EditTimes.measure(file);
      case "identify" -> {
        Identifications.measure(file);
        for (String other : more) {
          Identifications.measure(Path.of(other));
        }
      }
      default -> throw new IllegalArgumentException(USAGE);
    }
  }

  private static String argument(List<String> arguments, int index, String otherwise) {
    return index < arguments.size() ? arguments.get(index) : otherwise;
  }

  static void check(Object what, Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException(what + ": expected " + expected + " but got " + actual);
    }
  }

  static double median(double... values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    return sorted[sorted.length / 2];
  }

  static double secondsSince(long startNanos) {
    return (System.nanoTime() - startNanos) / 1e9;
  }
}
