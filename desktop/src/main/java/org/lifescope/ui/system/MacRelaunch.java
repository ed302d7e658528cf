package org.lifescope.ui.system;

import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the program again on macOS, where only a JVM with a certain flag can open a window. */
public final class MacRelaunch {
  private static final String FLAG = "-XstartOnFirstThread";
  private static final String RELAUNCHED_PROPERTY = "lifescope.relaunched";

  private MacRelaunch() {}

  /** Tells whether this is a macOS JVM that lacks the flag. */
  public static boolean isNeeded() {
    String variable = "JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid();
    return UIUtils.isMac
        && !Boolean.getBoolean(RELAUNCHED_PROPERTY)
        && !"1".equals(System.getenv(variable));
  }

  /** Runs the window in a JVM with the same options and the flag, and returns its exit status. */
  public static int run(List<Path> files, List<Path> ruleFolders) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of(FLAG, "-D" + RELAUNCHED_PROPERTY + "=true"));
    command.add("--enable-native-access=ALL-UNNAMED");
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "org.lifescope.cli.Main"));
    ruleFolders.forEach(folder -> command.add("--rules=" + folder));
    command.add("--");
    files.forEach(file -> command.add(file.toString()));
    try {
      return new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue();
    } catch (IOException e) {
      throw new IOException("start java with " + FLAG + ": " + e.getMessage(), e);
    }
  }
}
