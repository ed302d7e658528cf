package org.lifescope.film.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.AtomicFile;
import org.lifescope.platform.IoTask;

/** A hidden folder beside a film's place, on the same disk, which holds it until it is whole. */
final class WorkFolder implements AutoCloseable {
  private final Path out;
  private final Path folder;

  WorkFolder(Path out) throws IOException {
    this.out = out;
    try {
      folder =
          Files.createDirectory(
              AtomicFile.destination(out)
                  .resolveSibling(
                      ".lifescope-" + Long.toHexString(ThreadLocalRandom.current().nextLong())));
    } catch (NoSuchFileException e) {
      throw failure("no such folder", e);
    } catch (AccessDeniedException e) {
      throw failure("the folder is read-only", e);
    }
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  /** Does some writing, and gives its failure a message that names the film. */
  void attempt(IoTask writing) throws IOException {
    try {
      writing.run();
    } catch (IOException e) {
      throw failure(
          e instanceof FileSystemException cause && cause.getReason() != null
              ? cause.getReason()
              : String.valueOf(e.getMessage()),
          e);
    }
  }

  IOException failure(String reason, @Nullable Exception cause) {
    return new IOException(
        "cannot save "
            + out
            + ": "
            + reason
            + (Files.isRegularFile(out) ? "; the old file is unchanged" : ""),
        cause);
  }

  /** Puts a finished file in the film's place, as any other save does. */
  void deliver(Path finished) throws IOException {
    AtomicFile.write(out, stream -> Files.copy(finished, stream));
  }

  @Override
  public void close() throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
  }
}
