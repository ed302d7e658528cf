package org.lifescope.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.format.RuleSearch;
import org.lifescope.library.RuleFolders;
import org.lifescope.rule.Rule;
import org.lifescope.settings.SettingsFolder;

/** The options --rule and --rules. */
final class RuleOptions {
  private RuleOptions() {}

  static void describeFolders(Syntax syntax) {
    syntax.folders("--rules", "A folder of .rule files, searched before your own and Golly's.");
  }

  /** Reads every --rules. */
  static List<Path> folders(Arguments arguments) throws IOException {
    List<Path> folders = new ArrayList<>();
    for (File given : arguments.parsed().matchedOptionValue("--rules", new File[0])) {
      Path folder = Arguments.toPath(given);
      if (!Files.isDirectory(folder)) {
        throw new IOException(
            "--rules: "
                + folder
                + (Files.exists(folder) ? " is not a folder" : ": no such folder"));
      }
      folders.add(folder);
    }
    return folders;
  }

  static RuleSearch search(Arguments arguments) throws IOException {
    return RuleFolders.search(folders(arguments), SettingsFolder::find);
  }

  /**
   * Reads --rule, which must have been given, and says how it was understood if other programs
   * would read it differently. A rule that cannot be run is bad input, as it would be in a file.
   */
  static Rule rule(Arguments arguments, RuleSearch search, Terminal terminal) throws IOException {
    String text = arguments.text("--rule", "");
    Rule rule;
    try {
      rule = Rule.parse(text, search);
    } catch (IllegalArgumentException e) {
      String advice =
          text.endsWith(".rule")
              ? "; give the file's name without .rule, and its folder with --rules"
              : "";
      throw new IOException("--rule: " + e.getMessage() + advice, e);
    }
    for (String notice : rule.file().isEmpty() ? Rule.notices(text) : List.<String>of()) {
      terminal.notice("--rule: " + notice);
    }
    return rule;
  }
}
