package org.lifescope.benchmark;

import java.io.IOException;
import java.util.Optional;

/** A build of Lifescope, as desktop/benchmark has prepared it. */
record Launcher(String name, String path) {
  static Launcher current() {
    return new Launcher("Lifescope", System.getProperty("launcher"));
  }

  /** Returns the commit that {@code --beside} named. */
  static Optional<Launcher> earlier() {
    return Optional.ofNullable(System.getProperty("earlier.launcher"))
        .map(path -> new Launcher(System.getProperty("earlier.name"), path));
  }

  Run run(Object... arguments) throws IOException, InterruptedException {
    return Run.of(path, arguments);
  }
}
