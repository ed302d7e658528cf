package org.lifescope.benchmark;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import org.lifescope.format.Counts;

/** Times {@code lifescope find} beside the jump alone, and checks its count. */
final class Finds {
  private static final int RUNS = 3;

  private Finds() {}

  static void measure(Path file, String generations, String needle, String count)
      throws IOException, InterruptedException {
    double[] finding = new double[RUNS];
    double[] jumping = new double[RUNS];
    long megabytes = 0;
    for (int i = 0; i < RUNS; i++) {
      Run run = Launcher.current().run("find", file, needle, "-g", generations, "--json");
      Benchmark.check(
          needle + " in " + file,
          Counts.parse(count),
          JsonParser.parseString(run.output()).getAsJsonObject().get("count").getAsBigInteger());
      finding[i] = run.seconds();
      megabytes = Math.max(megabytes, run.megabytes());
      jumping[i] = Launcher.current().run("run", file, "-g", generations, "--json").seconds();
    }
    System.out.printf(
        "| %s | %s | %s | %s | %.2f | %d | %.2f |%n",
        file.getFileName(),
        generations,
        needle,
        count,
        Benchmark.median(finding),
        megabytes,
        Benchmark.median(jumping));
  }
}
