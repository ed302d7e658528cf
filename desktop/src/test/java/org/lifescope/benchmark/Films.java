package org.lifescope.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lifescope.format.Counts;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;

/** Times a film that zooms from a whole pattern in to single cells, with geometric time. */
final class Films {
  private static final int FRAMES = 300;

  private Films() {}

  static void measure(Path file, String generations, String cell)
      throws IOException, InterruptedException {
    Universe universe = PatternFiles.read(file).universe();
    String script =
        "[[ PAUSE 10 X %s ZOOM 8 ]] [[lifescope GENERATION %s GEOMETRIC ]]"
            .formatted(cell.replace(",", " Y "), Counts.parse(generations));
    Path folder = Files.createTempDirectory("films");
    Path toured = folder.resolve("tour.mc");
    PatternFiles.write(universe, new Description("", "", List.of(script)), toured);
    System.out.println(
        "| Format | Whole process, s | Stepping, s | Beyond the stepping, s | Peak MB |\n|---|--:|--:|--:|--:|");
    for (String format : List.of("png", "gif", "mp4", "webm")) {
      Run run =
          Launcher.current()
              .run(
                  "animate",
                  toured,
                  "--frames",
                  FRAMES,
                  "--size",
                  "1920x1080",
                  "-o",
                  folder.resolve("film." + format));
      Benchmark.check("the frames", true, run.output().contains(FRAMES + " frames"));
      double stepping =
          Double.parseDouble(run.output().replaceFirst(".*, (\\S+) s of stepping", "$1"));
      System.out.printf(
          "| %s | %.1f | %.1f | %.1f | %d |%n",
          format, run.seconds(), stepping, run.seconds() - stepping, run.megabytes());
    }
    System.out.println("The films are in " + folder);
  }
}
