package org.lifescope.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.pattern.LimitException;
import org.lifescope.platform.Heap;
import org.lifescope.platform.MemoryPlan;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The program's entry: picks the subcommand, and turns every failure into one line. */
public final class Main {
  private static final String PROGRAM = "lifescope";
  private static final List<String> SUBCOMMANDS =
      List.of("run", "identify", "find", "render", "animate", "soup", "completion");
  private static final int BAD_INPUT = 1;

  private Main() {}

  private static Subcommand subcommand(String name) {
    return switch (name) {
      case "run" -> new RunCommand();
      case "identify" -> new IdentifyCommand();
      case "find" -> new FindCommand();
      case "render" -> new RenderCommand();
      case "animate" -> new AnimateCommand();
      case "soup" -> new SoupCommand();
      case "completion" -> new CompletionCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }

  public static void main(String[] args) {
    // Each spares picocli a search by reflection for something that no option uses.
    System.setProperty("picocli.converters.excludes", "java.*");
    System.setProperty("picocli.disable.closures", "true");
    Heap.guard(MemoryPlan.ofHeap());
    Terminal terminal = Terminal.system();
    int status = run(args, terminal);
    terminal.finish();
    System.exit(status);
  }

  /** Returns the exit status. */
  static int run(String[] args, Terminal terminal) {
    boolean isSubcommand = args.length > 0 && SUBCOMMANDS.contains(args[0]);
    String name = isSubcommand ? PROGRAM + " " + args[0] : PROGRAM;
    try {
      CaretCheck.check(System.getenv(CaretCheck.VARIABLE), List.of(args));
      int status =
          isSubcommand
              ? runSubcommand(name, args, terminal)
              : runWindow(programSyntax().parse(args), terminal);
      terminal.sendResult();
      return status;
    } catch (ParameterException | UsageException e) {
      terminal.notice(e.getMessage() + " (see '" + name + " --help')");
      return ExitCode.USAGE;
    } catch (IOException | LimitException e) {
      terminal.notice(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      terminal.notice(
          "out of memory: Java has " + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
    } catch (RuntimeException | Error e) {
      terminal.notice("internal error: " + e);
    }
    return BAD_INPUT;
  }

  /** Builds only this subcommand's syntax, to start quickly. */
  private static int runSubcommand(String name, String[] args, Terminal terminal)
      throws IOException {
    Subcommand subcommand = subcommand(args[0]);
    Syntax syntax = new Syntax(name);
    subcommand.describe(syntax);
    Arguments arguments = syntax.parse(Arrays.copyOfRange(args, 1, args.length));
    if (printedHelp(arguments.parsed(), terminal)) {
      return ExitCode.OK;
    }
    CaretCheck.warning(System.getenv(CaretCheck.VARIABLE), arguments.text("-g", ""))
        .ifPresent(terminal::notice);
    try {
      subcommand.run(arguments, terminal);
    } catch (IOException e) {
      // A run whose file cannot be saved still reports its numbers.
      try {
        terminal.sendResult();
      } catch (IOException unsent) {
        terminal.notice(String.valueOf(unsent.getMessage()));
      }
      throw e;
    }
    return ExitCode.OK;
  }

  private static int runWindow(Arguments arguments, Terminal terminal) throws IOException {
    if (printedHelp(arguments.parsed(), terminal)) {
      return ExitCode.OK;
    }
    if (arguments.parsed().hasSubcommand()) {
      throw new UsageException("the subcommand must come first");
    }
    return WindowCommand.run(arguments);
  }

  /** Returns the syntax of the whole program, for its help and for completion. */
  static Syntax programSyntax() {
    Syntax program = new Syntax(PROGRAM);
    WindowCommand.describe(program);
    for (String name : SUBCOMMANDS) {
      Syntax syntax = new Syntax(name);
      subcommand(name).describe(syntax);
      program.spec.addSubcommand(name, syntax.spec);
    }
    return program;
  }

  /** Prints the help or the version if one was asked for, and tells whether it did. */
  private static boolean printedHelp(ParseResult arguments, Terminal terminal) {
    if (arguments.isUsageHelpRequested()) {
      terminal.printLines(arguments.commandSpec().commandLine().getUsageMessage(Ansi.OFF));
    } else if (arguments.isVersionHelpRequested()) {
      String version = Main.class.getPackage().getImplementationVersion();
      terminal.print(PROGRAM + " " + (version == null ? "(not packaged)" : version));
    }
    return arguments.isUsageHelpRequested() || arguments.isVersionHelpRequested();
  }
}
