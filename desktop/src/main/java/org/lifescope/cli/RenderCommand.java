package org.lifescope.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.lifescope.cli.terminal.ProgressLine;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.engine.Engine;
import org.lifescope.format.PatternFile;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.picture.Theme;
import org.lifescope.platform.MemoryPlan;

/** {@code lifescope render}. */
final class RenderCommand implements Subcommand {
  private static final String DEFAULT_SIZE = "1920x1080";

  @Override
  public void describe(Syntax syntax) {
    syntax.description("Save a picture of the whole pattern, as the window would show it.");
    syntax.examples(
        "  lifescope render gemini.mc.gz -o gemini.png",
        "  lifescope render acorn.rle -g 5206 --size 800x800 --theme paper -o ash.png");
    syntax.output("The PNG file to write.", /* required= */ true);
    syntax.generations();
    syntax.size("In pixels. Default: " + DEFAULT_SIZE + ".", /* required= */ false);
    syntax.choice("--theme", "NAME", themeNames(), "the first");
    InputFile.describe(syntax);
  }

  @Override
  public void run(Arguments arguments, Terminal terminal) throws IOException {
    BigInteger generations = arguments.count("-g");
    Arguments.Dimensions size = arguments.size(DEFAULT_SIZE);
    Picture.checkSize(size.width(), size.height());
    Theme theme = Theme.all().get(themeNames().indexOf(arguments.choice("--theme", themeNames())));
    Path out = arguments.output();
    if (!out.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw new UsageException("-o: \"" + out + "\" must end in .png");
    }
    OutputCheck.checkWritable(out);

    PatternFile file = InputFile.read(arguments, terminal).file();
    Universe start = file.universe();
    Universe reached;
    long capBytes = MemoryPlan.ofHeap().subcommandEngineBytes();
    try (Engine engine = Engine.builder().memoryBytes(capBytes).build()) {
      reached =
          engine.advance(start, generations, ProgressLine.ofJump(terminal, start, generations));
    }
    Picture picture =
        Picture.fitted(reached, size.width().intValue(), size.height().intValue(), theme);
    ResultFile result = new ResultFile(reached, file.description(), out, terminal);
    try {
      result.saveWith(() -> picture.writePng(out));
    } catch (IOException e) {
      UniverseReport.print(reached, false, terminal);
      throw e;
    }
  }

  private static List<String> themeNames() {
    return Theme.all().stream().map(theme -> Arguments.asWord(theme.name())).toList();
  }
}
