package org.lifescope.cli;

import java.io.File;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The arguments that a command accepts, and its help. It builds picocli's model by calls, since
 * annotations would slow every start with reflection and proxies.
 */
final class Syntax {
  final CommandSpec spec;

  Syntax(String name) {
    spec = CommandSpec.create().name(name);
    spec.usageMessage().sortOptions(false).sortSynopsis(false).footerHeading("%nExamples:%n");
    add(OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help."));
    add(OptionSpec.builder("-V", "--version").versionHelp(true).description("Show the version."));
  }

  Arguments parse(String... args) {
    return new Arguments(new CommandLine(spec).setExpandAtFiles(false).parseArgs(args));
  }

  void description(String... lines) {
    spec.usageMessage().description(lines);
  }

  void examples(String... lines) {
    spec.usageMessage().footer(lines);
  }

  /** Adds a required argument, at its index among those that are not options. */
  void file(int index, String label, String description) {
    var file = PositionalParamSpec.builder().paramLabel(label).type(File.class).required(true);
    spec.addPositional(
        file.index(Integer.toString(index)).arity("1").description(description).build());
  }

  void files(String description) {
    var files = PositionalParamSpec.builder().paramLabel("FILE").type(File[].class);
    spec.addPositional(files.arity("0..*").description(description).build());
  }

  void flag(String name, String description) {
    add(OptionSpec.builder(name).type(boolean.class).description(description));
  }

  void option(String name, String label, String description) {
    add(text(name, label, description));
  }

  /** Adds an option that names a folder, and may be repeated. */
  void folders(String name, String description) {
    add(text(name, "DIR", description).type(File[].class));
  }

  /** Adds an option that takes one of a few words, which the help lists and Tab completes. */
  void choice(String name, String label, List<String> words, String defaultText) {
    String description = "One of " + String.join(", ", words) + ". Default: " + defaultText + ".";
    add(text(name, label, description).completionCandidates(words));
  }

  void generations() {
    String examples = "1103, " + power(2, 100) + ", 1e12, 3*" + power(10, 30);
    String description = "Generations to run: " + examples + ". Default: 0.";
    add(text("-g", "N", description).names("-g", "--generations"));
  }

  void output(String description, boolean required) {
    add(text("-o", "OUT", description).names("-o", "--output").type(File.class).required(required));
  }

  void size(String description, boolean required) {
    add(text("--size", "WxH", description).required(required));
  }

  void json() {
    flag("--json", "Print one JSON object, with numbers as strings.");
  }

  /**
   * Spells a power so that this system's shell leaves it alone: cmd removes a caret, and zsh
   * refuses a star that matches no file.
   */
  static String power(int base, int exponent) {
    return base + (System.getProperty("os.name").startsWith("Windows") ? "**" : "^") + exponent;
  }

  private void add(OptionSpec.Builder option) {
    spec.addOption(option.build());
  }

  private static OptionSpec.Builder text(String name, String label, String description) {
    return OptionSpec.builder(name).type(String.class).paramLabel(label).description(description);
  }
}
