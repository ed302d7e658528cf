package org.lifescope.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Summary;
import org.lifescope.format.PatternFile;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.picture.Theme;
import org.lifescope.platform.MemoryPlan;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code lifescope render}. */
final class RenderCommand implements Subcommand {
  private static final String DEFAULT_SIZE = "1920x1080";

  @Override
  public void describe(CommandSpec spec) {
    spec.usageMessage()
        .description("Save a picture of the whole pattern, as the window would show it.")
        .footer(
            "  lifescope render gemini.mc.gz -o gemini.png",
            "  lifescope render acorn.rle -g 5206 --size 800x800 --theme paper -o ash.png");
    spec.addOption(Options.output("The PNG file to write.").required(true).build());
    spec.addOption(Options.generations());
    spec.addOption(Size.option("In pixels. Default: " + DEFAULT_SIZE + ".").build());
    spec.addOption(
        Options.text("--theme", "NAME", "One of ${COMPLETION-CANDIDATES}. Default: the first.")
            .completionCandidates(themeNames())
            .build());
    Input.describe(spec);
  }

  @Override
  public void run(ParseResult arguments, Terminal terminal) throws IOException {
    BigInteger generations = Options.generations(arguments);
    Size size = Size.read(arguments, DEFAULT_SIZE);
    Picture.checkSize(size.width(), size.height());
    Theme theme = theme(arguments.matchedOptionValue("--theme", themeNames().get(0)));
    Path out = Options.output(arguments);
    if (!out.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw new UsageException("-o: \"" + out + "\" must end in .png");
    }
    Output.checkWritable(out);

    PatternFile file = Input.read(arguments, terminal);
    Universe start = file.universe();
    BigInteger goal = start.generation().add(generations);
    Universe reached;
    long capBytes = MemoryPlan.ofHeap().subcommandEngineBytes();
    try (Engine engine = Engine.builder().memoryBytes(capBytes).build()) {
      reached =
          engine.advance(
              start, generations, ProgressLine.ofJump(terminal, start.generation(), goal));
    }
    Picture picture =
        Picture.fitted(reached, size.width().intValue(), size.height().intValue(), theme);
    try {
      new ResultFile(reached, file.description(), out, terminal)
          .saveWith(() -> picture.writePng(out));
    } catch (IOException e) {
      Figures.print(reached.rule(), Summary.of(reached), false, terminal);
      throw e;
    }
  }

  private static Theme theme(String name) {
    int index = themeNames().indexOf(hyphenated(name));
    if (index < 0) {
      throw new UsageException(
          "--theme: \"" + name + "\" is not one of " + String.join(", ", themeNames()));
    }
    return Theme.all().get(index);
  }

  private static List<String> themeNames() {
    return Theme.all().stream().map(theme -> hyphenated(theme.name())).toList();
  }

  private static String hyphenated(String name) {
    return name.toLowerCase(Locale.ROOT).replace(' ', '-');
  }
}
