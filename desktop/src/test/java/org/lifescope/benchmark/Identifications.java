package org.lifescope.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.lifescope.analysis.Identifier;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;

/** Times the answer to "what is this pattern?". */
final class Identifications {
  private static final double QUICK_SECONDS = 1.5;

  private Identifications() {}

  static void measure(Path file) throws IOException, InterruptedException {
    measure(Launcher.current(), file);
    Optional<Launcher> earlier = Launcher.earlier();
    if (earlier.isPresent()) {
      measure(earlier.get(), file);
    }
  }

  private static void measure(Launcher launcher, Path file)
      throws IOException, InterruptedException {
    Run run = launcher.run("identify", file, "--json", "--timeout", 3600);
    boolean quick = launcher.equals(Launcher.current()) && run.seconds() < QUICK_SECONDS;
    String warm = quick ? String.format(", %.3f s warm", warmSeconds(file)) : "";
    System.out.printf(
        "%s, %s: %.2f s%s, %d MB%n  %.150s%n",
        file.getFileName(), launcher.name(), run.seconds(), warm, run.megabytes(), run.output());
  }

  /** Each call has a new engine, so that only the JVM is warm. */
  private static double warmSeconds(Path file) throws IOException {
    Universe universe = PatternFiles.read(file).universe();
    double[] seconds = new double[9];
    for (int i = 0; i < seconds.length; i++) {
      long start = System.nanoTime();
      try (Engine engine = Engine.create()) {
        Identifier.identify(universe, engine, Progress.NONE);
      }
      seconds[i] = Benchmark.secondsSince(start);
    }
    return Benchmark.median(seconds);
  }
}
