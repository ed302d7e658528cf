package org.lifescope.benchmark;

import java.io.IOException;
import java.util.List;
import org.lifescope.engine.Algorithm;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.engine.Summary;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;

/** Counts the work of Hashlife's jumps, which hardly depends on the machine. */
final class Lookups {
  private Lookups() {}

  static void count(List<Workload> workloads) throws IOException {
    System.out.println("| Pattern | Jump | hashlife | streamlife | auto |");
    System.out.println("|---|---|--:|--:|--:|");
    for (Workload workload : workloads) {
      if (workload.gollyAlgorithm().equals("HashLife")) {
        Universe start = PatternFiles.read(workload.file()).universe();
        System.out.printf(
            "| %s | %.1f M | %.1f M | %.1f M |%n",
            workload.cells(),
            millions(start, workload, Algorithm.HASHLIFE),
            millions(start, workload, Algorithm.STREAMLIFE),
            millions(start, workload, Algorithm.AUTO));
      }
    }
  }

  private static double millions(Universe start, Workload workload, Algorithm algorithm) {
    try (Engine engine = Engine.builder().algorithm(algorithm).build()) {
      Summary end = engine.summarize(start, workload.jump(), Progress.NONE);
      Benchmark.check(
          workload.file(), workload.expected().get("population"), end.population().toString());
      return engine.lookups() / 1e6;
    }
  }
}
