package org.lifescope.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Locale;
import org.lifescope.cli.terminal.ProgressLine;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.cli.terminal.UniverseReport;
import org.lifescope.engine.Engine;
import org.lifescope.format.PatternFile;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.platform.MemoryPlan;
import org.lifescope.raster.Camera;
import org.lifescope.script.comments.ScriptedDescription;

/** {@code lifescope render}. */
final class RenderCommand implements Subcommand {
  @Override
  public void describe(Syntax syntax) {
    syntax.description(
        "Save a picture of a pattern and its labels, as the window would show them.");
    syntax.examples(
        "  lifescope render gemini.mc.gz -o gemini.png",
        "  lifescope render acorn.rle -g 5206 --size 800x800 --theme paper -o ash.png",
        "  lifescope render gun.rle --centre 18,4 --zoom 12 -o close.png");
    syntax.output("The PNG file to write.", /* required= */ true);
    syntax.generations();
    PictureOptions.describe(syntax);
    InputFile.describe(syntax);
  }

  @Override
  public void run(Arguments arguments, Terminal terminal) throws IOException {
    BigInteger generations = arguments.count("-g");
    PictureOptions options = PictureOptions.read(arguments);
    Arguments.Dimensions size = options.size();
    Picture.checkSize(size.width(), size.height());
    Path out = arguments.output();
    if (!out.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw new UsageException("-o: \"" + out + "\" must end in .png");
    }
    OutputCheck.checkWritable(out);

    PatternFile file = InputFile.read(arguments, terminal).file();
    ScriptedDescription about = ScriptedDescription.of(file);
    about.notice().ifPresent(terminal::notice);
    Universe start = file.universe();
    Universe reached;
    long capBytes = MemoryPlan.ofHeap().subcommandEngineBytes();
    try (Engine engine = Engine.builder().memoryBytes(capBytes).build()) {
      reached =
          engine.advance(start, generations, ProgressLine.ofJump(terminal, start, generations));
    }
    Camera fitted =
        Camera.of(size.width().intValue(), size.height().intValue())
            .fitted(Picture.subject(reached));
    Picture picture =
        Picture.annotated(about, reached, options.view().applyTo(fitted), options.theme());
    ResultFile result = new ResultFile(reached, about, out, terminal);
    try {
      result.saveWith(() -> picture.writePng(out));
    } catch (IOException e) {
      UniverseReport.print(reached, false, terminal);
      throw e;
    }
  }
}
