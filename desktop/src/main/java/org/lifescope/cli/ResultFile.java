package org.lifescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.format.Format;
import org.lifescope.format.GollyCompatibility;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.IoTask;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.text.Numbers;

/**
 * Saves a computed universe to OUT. What cannot be saved there is kept in a spare file, as
 * macrocell, since that format holds any pattern with its position and generation.
 */
final class ResultFile {
  /** A longer name would leave no room for a label within a file system's 255 bytes. */
  private static final int MAX_STEM_BYTES = 230;

  private final Universe universe;
  private final ScriptedDescription about;
  private final Path out;
  private final Terminal terminal;

  ResultFile(Universe universe, ScriptedDescription about, Path out, Terminal terminal) {
    this.universe = universe;
    this.about = about;
    this.out = out;
    this.terminal = terminal;
  }

  /** Saves the universe as a pattern file, or else keeps it as {@link #saveWith} does. */
  void save() throws IOException {
    saveWith(() -> writePattern(out));
  }

  /**
   * Runs {@code writing}, and keeps the universe in a spare file if that fails.
   *
   * @throws IOException if it failed, saying why, and where the universe is
   */
  void saveWith(IoTask writing) throws IOException {
    String failure;
    try {
      writing.run();
      return;
    } catch (IOException e) {
      failure = String.valueOf(e.getMessage());
    } catch (LimitException e) {
      failure = "cannot save " + out + ": " + e.getMessage();
    } catch (OutOfMemoryError e) {
      failure = "cannot save " + out + ": out of memory";
    }
    throw new IOException(failure + "; the result is kept in " + keep("kept", failure));
  }

  /**
   * Saves a spare file with an unused name such as out.LABEL.mc, and returns its path. It goes
   * beside OUT, or failing that in the current, the home or the temporary folder.
   *
   * @param cause why OUT is not written, which starts the message if no folder takes the file
   */
  Path keep(String label, String cause) throws IOException {
    List<File> places = new ArrayList<>(List.of(out.toFile()));
    for (String folder : List.of("user.dir", "user.home", "java.io.tmpdir")) {
      places.add(new File(System.getProperty(folder), out.getFileName().toString()));
    }
    String refusal = "";
    for (File place : places) {
      try {
        return keepBeside(Arguments.toPath(place), label);
      } catch (IOException e) {
        refusal = e.getMessage();
      } catch (LimitException | OutOfMemoryError e) {
        refusal = e.getMessage();
        break; // Another folder would not help.
      }
    }
    throw new IOException(cause + "; nor could it be kept as macrocell anywhere: " + refusal);
  }

  private Path keepBeside(Path place, String label) throws IOException {
    Path spare = createSpare(place, label);
    try {
      writePattern(spare);
    } catch (IOException | RuntimeException | Error e) {
      Files.deleteIfExists(spare);
      throw e;
    }
    return spare;
  }

  /** Creates the file empty, so that two runs at once cannot take the same name. */
  private static Path createSpare(Path place, String label) throws IOException {
    String stem = place.getFileName().toString().replaceFirst("(?i)\\.[^.]*(\\.gz)?$", "");
    String start = (stem.getBytes(UTF_8).length > MAX_STEM_BYTES ? "out" : stem) + "." + label;
    Path spare = place.resolveSibling(start + ".mc");
    for (int number = 2; ; number++) {
      try {
        return Files.createFile(spare);
      } catch (FileAlreadyExistsException e) {
        spare = place.resolveSibling(start + "-" + number + ".mc");
      }
    }
  }

  private void writePattern(Path file) throws IOException {
    about.write(universe, file);
    if (about.generationMissedBy(universe).isPresent()) {
      terminal.notice(
          "the generations in the script of "
              + file
              + " now count from "
              + Numbers.inProse(universe.generation()));
    }
    GollyCompatibility.warning(universe, Format.forWriting(file).orElseThrow())
        .ifPresent(warning -> terminal.notice("saved " + file + ", but " + warning));
  }
}
