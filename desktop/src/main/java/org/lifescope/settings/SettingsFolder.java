package org.lifescope.settings;

import java.nio.file.Path;

/** Where the program keeps what is the user's own. */
public final class SettingsFolder {
  private SettingsFolder() {}

  /** Returns $LIFESCOPE_HOME, or else the system's place for a program's settings. */
  public static Path find() {
    String system = System.getProperty("os.name");
    Path home = Path.of(System.getProperty("user.home"));
    Path usual;
    if (system.startsWith("Windows")) {
      usual = fromEnvironment("APPDATA", home).resolve("Lifescope");
    } else if (system.startsWith("Mac")) {
      usual = home.resolve("Library/Application Support/Lifescope");
    } else {
      usual = fromEnvironment("XDG_CONFIG_HOME", home.resolve(".config")).resolve("lifescope");
    }
    return fromEnvironment("LIFESCOPE_HOME", usual);
  }

  private static Path fromEnvironment(String variable, Path otherwise) {
    String value = System.getenv(variable);
    return value == null || value.isEmpty() ? otherwise : Path.of(value);
  }
}
