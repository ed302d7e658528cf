package org.lifescope.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.lifescope.analysis.Identifier;
import org.lifescope.cli.terminal.FilmProgress;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.engine.Engine;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.film.Film;
import org.lifescope.film.FilmLook;
import org.lifescope.film.FilmOptions;
import org.lifescope.film.FilmPlanner;
import org.lifescope.film.FilmRecorder;
import org.lifescope.film.Footage;
import org.lifescope.film.files.FilmFormat;
import org.lifescope.film.files.FilmWriter;
import org.lifescope.format.PatternFile;
import org.lifescope.platform.MemoryPlan;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.session.KnownUniverses;
import org.lifescope.text.Numbers;

/** {@code lifescope animate}. */
final class AnimateCommand implements Subcommand {
  @Override
  public void describe(Syntax syntax) {
    syntax.description("Make a film of the file's tour, of one period, or of some steps.");
    syntax.examples(
        "  lifescope animate pulsar.rle --size 400x400 -o pulsar.gif",
        "  lifescope animate acorn.rle --frames 300 --step 16 --fps 30 -o acorn.mp4",
        "  lifescope animate gun.rle --frames 30 --centre 18,4 --zoom 12 -o gun.png");
    syntax.output(
        "The film: "
            + FilmFormat.EXTENSIONS
            + ". PNG files are numbered, and MP4 and WebM need ffmpeg.",
        /* required= */ true);
    syntax.generations();
    syntax.option("--step", "N", "The generations from one frame to the next. Default: 1.");
    syntax.option("--frames", "N", "Default: as many as the tour or one period takes.");
    syntax.option("--fps", "N", "Frames a second. Default: 30 for a tour, and otherwise 10 to 30.");
    PictureOptions.describe(syntax);
    syntax.flag("--follow", "Hold a spaceship still.");
    InputFile.describe(syntax);
  }

  @Override
  public void run(Arguments arguments, Terminal terminal) throws IOException {
    FilmOptions options = options(arguments);
    Path out = arguments.output();
    FilmFormat format =
        FilmFormat.of(out)
            .orElseThrow(
                () ->
                    new UsageException(
                        "-o: \""
                            + out
                            + "\" must end in "
                            + FilmFormat.EXTENSIONS
                            + ", or be a folder that exists"));
    if (format != FilmFormat.PNG) {
      OutputCheck.checkWritable(out);
    }
    PatternFile file = InputFile.read(arguments, terminal).file();
    ScriptedDescription about = ScriptedDescription.of(file);
    about.notice().ifPresent(terminal::notice);
    terminal.deferInterrupts();
    FilmProgress progress = new FilmProgress(terminal);
    try (FilmWriter writer = format.open(out, terminal::notice);
        Engine engine =
            Engine.builder().memoryBytes(MemoryPlan.ofHeap().subcommandEngineBytes()).build()) {
      Footage footage =
          new Footage(
              about,
              file.universe(),
              KnownUniverses.of(file.universe()),
              engine::advance,
              progress);
      Film film =
          new FilmPlanner(
                  footage,
                  options,
                  (universe, limit) -> Identifier.identify(universe, engine, progress, limit),
                  terminal::notice)
              .plan();
      double steppingSeconds = FilmRecorder.record(film, footage, writer, progress::showFrames);
      terminal.print(
          String.format(
              Locale.ROOT,
              "%s: %s, generations %s to %s, %.1f s of stepping",
              writer.result(),
              Phrases.frames(film.frames()),
              Numbers.inProse(film.generationOf(0)),
              Numbers.inProse(film.generationOf(film.frames() - 1)),
              steppingSeconds));
    } catch (CancellationException | IOException e) {
      // Ctrl+C reaches ffmpeg as well, which then seems to have failed.
      if (progress.isCancelled()) {
        throw new IOException("interrupted; " + out + " was not written", e);
      }
      throw e;
    }
  }

  private static FilmOptions options(Arguments arguments) {
    PictureOptions picture = PictureOptions.read(arguments);
    return new FilmOptions(
        FilmOptions.side(picture.size().width()),
        FilmOptions.side(picture.size().height()),
        FilmLook.of(picture.theme()),
        arguments.has("-g") ? arguments.count("-g") : null,
        arguments.has("--step") ? positive(arguments, "--step") : null,
        arguments.has("--frames") ? FilmOptions.frames(positive(arguments, "--frames")) : null,
        arguments.has("--fps") ? FilmOptions.framesPerSecond(positive(arguments, "--fps")) : null,
        picture.view(),
        arguments.has("--follow"));
  }

  private static BigInteger positive(Arguments arguments, String option) {
    BigInteger count = arguments.count(option);
    if (count.signum() == 0) {
      throw arguments.malformed(option, "a number from 1 up");
    }
    return count;
  }
}
