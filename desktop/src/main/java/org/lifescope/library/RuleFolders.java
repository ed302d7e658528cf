package org.lifescope.library;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lifescope.format.RuleSearch;

/** The folders in which the program looks for a rule file that is not with its pattern. */
public final class RuleFolders {
  private RuleFolders() {}

  /** Looks in the given folders, then in the user's, and then in an installed Golly's. */
  public static RuleSearch search(List<Path> given, Supplier<Path> settingsFolder) {
    return RuleSearch.inFoldersFrom(
        () -> {
          List<Path> folders = new ArrayList<>(given);
          folders.add(own(settingsFolder.get()));
          Stream.concat(
                  Stream.of(ownInGolly()),
                  GollyCollection.find().map(patterns -> patterns.resolveSibling("Rules")).stream())
              .filter(Files::isDirectory)
              .forEach(folders::add);
          return folders;
        });
  }

  /** Returns the user's rules folder, which need not exist. */
  public static Path own(Path settingsFolder) {
    return settingsFolder.resolve("rules");
  }

  /** Returns where Golly keeps the rules that its user has added. */
  private static Path ownInGolly() {
    String system = System.getProperty("os.name");
    Path home = Path.of(System.getProperty("user.home"));
    if (system.startsWith("Windows")) {
      return home.resolve("AppData/Roaming/Golly/Rules");
    }
    return home.resolve(
        system.startsWith("Mac") ? "Library/Application Support/Golly/Rules" : ".golly/Rules");
  }
}
