package org.lifescope.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lifescope, bgolly and an earlier commit on the same jobs, in turns, as whole processes. */
final class Race {
  /** A program that is timed beside Lifescope. It checks its result against Lifescope's. */
  private interface Peer {
    Run run(Workload workload, Run own) throws IOException, InterruptedException;
  }

  private final String capMegabytes;
  private final Map<String, Peer> peers = new LinkedHashMap<>();

  /** The logarithms of the ratios to each peer, for each of Golly's algorithms. */
  private final Map<String, DoubleSummaryStatistics> logRatios = new LinkedHashMap<>();

  /** With a null cap, Lifescope has its default. */
  Race(String capMegabytes) {
    this.capMegabytes = capMegabytes;
    if (!Boolean.getBoolean("nogolly")) {
      peers.put("Golly", this::golly);
    }
    Launcher.earlier()
        .ifPresent(earlier -> peers.put(earlier.name(), (job, own) -> likeOwn(earlier, job, own)));
  }

  void run(List<Workload> workloads, int runs) throws IOException, InterruptedException {
    System.out.print("| Pattern | Jump | Lifescope s | MB |");
    peers.keySet().forEach(name -> System.out.printf(" %s s | MB | Ratio |", name));
    System.out.printf("%n|---|---|--:|--:|%s%n", "--:|--:|--:|".repeat(peers.size()));
    for (Workload workload : workloads) {
      printRow(workload, runs);
    }
    System.out.println();
    logRatios.forEach(
        (rows, logs) ->
            System.out.printf(
                "%s: %.2f times as fast as a geometric mean, and at least %.2f.%n",
                rows, Math.exp(logs.getAverage()), Math.exp(logs.getMin())));
  }

  private void printRow(Workload workload, int runs) throws IOException, InterruptedException {
    List<Run> ownRuns = new ArrayList<>();
    Map<String, List<Run>> peerRuns = new LinkedHashMap<>();
    for (int i = 0; i < runs; i++) {
      Run own = lifescope(Launcher.current(), workload);
      ownRuns.add(own);
      for (Map.Entry<String, Peer> peer : peers.entrySet()) {
        Run run = peer.getValue().run(workload, own);
        peerRuns.computeIfAbsent(peer.getKey(), name -> new ArrayList<>()).add(run);
      }
    }
    Run own = median(ownRuns);
    System.out.printf("| %s | %.2f | %d |", workload.cells(), own.seconds(), own.megabytes());
    peerRuns.forEach(
        (name, all) -> {
          Run peer = median(all);
          double ratio = peer.seconds() / own.seconds();
          System.out.printf(" %.2f | %d | %.1f |", peer.seconds(), peer.megabytes(), ratio);
          String kind =
              workload.expected().containsKey("states") ? "Multi-state" : workload.gollyAlgorithm();
          String rows = kind + " rows beside " + name;
          logRatios
              .computeIfAbsent(rows, key -> new DoubleSummaryStatistics())
              .accept(Math.log(ratio));
        });
    System.out.println();
  }

  private Run lifescope(Launcher launcher, Workload workload)
      throws IOException, InterruptedException {
    List<Object> arguments =
        new ArrayList<>(List.of("run", workload.file(), "-g", workload.jump(), "--json"));
    if (capMegabytes != null) {
      arguments.addAll(List.of("--memory", capMegabytes + "m"));
    }
    Run run = launcher.run(arguments.toArray());
    workload
        .expected()
        .forEach(
            (key, value) -> Benchmark.check(workload.file() + " " + key, value, run.json(key)));
    return run;
  }

  private Run likeOwn(Launcher earlier, Workload workload, Run own)
      throws IOException, InterruptedException {
    Run run = lifescope(earlier, workload);
    for (String key : Workload.FIGURES) {
      Benchmark.check(key + " beside " + earlier.name(), run.json(key), own.json(key));
    }
    return run;
  }

  private Run golly(Workload workload, Run own) throws IOException, InterruptedException {
    String cap = capMegabytes == null ? "8000" : capMegabytes;
    // Golly's -m is an absolute generation.
    String end = own.json("generation");
    Run run =
        Run.of(
            "bgolly",
            "-a",
            workload.gollyAlgorithm(),
            "-s",
            Workload.GOLLY.resolve("Rules") + "/",
            "-M",
            cap,
            "-m",
            end,
            workload.file());
    Benchmark.check(
        workload.file() + " beside bgolly", run.gollyPopulation(), own.json("population"));
    return run;
  }

  private static Run median(List<Run> runs) {
    runs.sort(Comparator.comparingDouble(Run::seconds));
    return runs.get(runs.size() / 2);
  }
}
