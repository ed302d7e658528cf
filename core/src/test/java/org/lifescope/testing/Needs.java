package org.lifescope.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Skips a test whose prerequisite is missing, or fails it when CI=true. */
public final class Needs {
  private Needs() {}

  public static void program(String name) {
    boolean found =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, name)));
    that(found, name + " is not installed");
  }

  public static void that(boolean present, String reasonIfNot) {
    if ("true".equals(System.getenv("CI"))) {
      assertTrue(present, reasonIfNot);
    }
    assumeTrue(present, reasonIfNot);
  }
}
