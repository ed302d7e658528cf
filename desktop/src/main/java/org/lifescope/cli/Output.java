package org.lifescope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.lifescope.format.Format;

/** Where a subcommand writes. */
final class Output {
  private Output() {}

  /** Refuses a place that cannot be written, before any time is spent on what goes there. */
  static void checkWritable(Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new IOException(file + ": is a folder");
    }
    if (!Files.isDirectory(folder)) {
      throw new IOException(file + ": no such folder");
    }
    if (!Files.isWritable(folder)) {
      throw new IOException(file + ": the folder is read-only");
    }
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new IOException(file + ": is read-only");
    }
  }

  /** Also refuses a name whose extension is that of no format. */
  static void checkPatternFile(Path file) throws IOException {
    checkWritable(file);
    if (Format.forWriting(file).isEmpty()) {
      throw new UsageException(
          "-o: \"" + file + "\" must end in .rle, .mc, .cells or .lif, with or without .gz");
    }
  }

  /**
   * Returns an unused name beside {@code file}, such as out.partial.mc. It is a macrocell file's,
   * since that format holds any pattern with its position and generation.
   */
  static Path spareBeside(Path file, String label) {
    String name = file.getFileName().toString().replaceFirst("(?i)\\.[^.]*(\\.gz)?$", "");
    Path spare = file.resolveSibling(name + "." + label + ".mc");
    for (int number = 2; Files.exists(spare, LinkOption.NOFOLLOW_LINKS); number++) {
      spare = file.resolveSibling(name + "." + label + "-" + number + ".mc");
    }
    return spare;
  }
}
