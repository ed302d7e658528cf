package org.lifescope.benchmark;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;

/** Lifescope and bgolly on the same jobs, in turns, as whole processes. */
final class Race {
  private static final String HEADING =
      """
      | Pattern | Jump | Golly's algorithm | Golly s | Lifescope s | Ratio | Golly MB | Lifescope MB |
      |---|---|---|--:|--:|--:|--:|--:|""";

  private Race() {}

  static void suite(List<Workload> workloads, int runs) throws IOException, InterruptedException {
    System.out.println(HEADING);
    DoubleSummaryStatistics logRatios = new DoubleSummaryStatistics();
    for (Workload workload : workloads) {
      double ratio = race(workload, runs, null);
      if (workload.gollyAlgorithm().equals("HashLife")) {
        logRatios.accept(Math.log(ratio));
      }
    }
    System.out.printf(
        "%nHashLife rows: %.2f times Golly as a geometric mean, and at least %.2f.%n",
        Math.exp(logRatios.getAverage()), Math.exp(logRatios.getMin()));
  }

  static void jump(Path file, BigInteger jump, String capMegabytes)
      throws IOException, InterruptedException {
    System.out.println(HEADING);
    race(new Workload(file, jump, Map.of(), "HashLife"), 1, capMegabytes);
  }

  /** Prints a row of the median runs, and returns how many times faster Lifescope was. */
  private static double race(Workload workload, int runs, String capMegabytes)
      throws IOException, InterruptedException {
    List<Run> gollyRuns = new ArrayList<>();
    List<Run> ownRuns = new ArrayList<>();
    for (int i = 0; i < runs; i++) {
      Path file = workload.file();
      Run own =
          capMegabytes == null
              ? Run.lifescope("run", file, "-g", workload.jump(), "--json")
              : Run.lifescope(
                  "run", file, "-g", workload.jump(), "--json", "--memory", capMegabytes + "m");
      // Golly's -m is an absolute generation.
      Run golly =
          Run.of(
              "bgolly",
              "-a",
              workload.gollyAlgorithm(),
              "-M",
              capMegabytes == null ? "8000" : capMegabytes,
              "-m",
              own.json("generation"),
              file);
      Benchmark.check(file + " beside bgolly", golly.gollyPopulation(), own.json("population"));
      workload
          .expected()
          .forEach((key, value) -> Benchmark.check(file + " " + key, value, own.json(key)));
      ownRuns.add(own);
      gollyRuns.add(golly);
    }
    Run golly = median(gollyRuns);
    Run own = median(ownRuns);
    double ratio = golly.seconds() / own.seconds();
    System.out.printf(
        "| %s | %s | %s | %.2f | %.2f | %.1f | %d | %d |%n",
        workload.file().getFileName(),
        workload.jump().bitCount() == 1
            ? "2^" + workload.jump().getLowestSetBit()
            : workload.jump(),
        workload.gollyAlgorithm(),
        golly.seconds(),
        own.seconds(),
        ratio,
        golly.megabytes(),
        own.megabytes());
    return ratio;
  }

  private static Run median(List<Run> runs) {
    runs.sort(Comparator.comparingDouble(Run::seconds));
    return runs.get(runs.size() / 2);
  }
}
