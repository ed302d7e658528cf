package org.lifescope.cli.terminal;

import java.io.IOException;
import java.util.Properties;

/**
 * Finds out whether standard error is a screen. {@link System#console} cannot say: it is about
 * standard input and output, and on JDK 22 to 24 it is never null.
 */
final class StandardError {
  /** Found on first use, so a run too short to show progress never pays for it. */
  private static final boolean IS_SCREEN =
      System.getProperty("os.name").startsWith("Windows")
          ? isWindowsConsole(System.getProperties())
          : isUnixTerminal();

  private StandardError() {}

  static boolean isScreen() {
    return IS_SCREEN;
  }

  /**
   * Java asks Windows for the console's code page only if standard error is a console. Up to JDK 18
   * it sets sun.stderr.encoding just then. Later ones always set stderr.encoding, and off a console
   * make it a copy of native.encoding. Where both are UTF-8 there is no telling, and the answer is
   * no, since progress in a log is worse than none on a screen.
   */
  static boolean isWindowsConsole(Properties system) {
    String encoding = system.getProperty("stderr.encoding");
    return system.containsKey("sun.stderr.encoding")
        || (encoding != null && !encoding.equals(system.getProperty("native.encoding")));
  }

  /** Java 17 has no isatty, so a shell that shares our standard error is asked. */
  private static boolean isUnixTerminal() {
    try {
      ProcessBuilder test = new ProcessBuilder("/bin/sh", "-c", "test -t 2");
      test.redirectError(ProcessBuilder.Redirect.INHERIT);
      return test.start().onExit().join().exitValue() == 0;
    } catch (IOException e) {
      return false;
    }
  }
}
