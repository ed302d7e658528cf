package org.lifescope.format;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.lifescope.format.io.Failures;
import org.lifescope.text.Printable;

/** Saves a file so that, whatever happens, it has either all its old content or all the new. */
public final class AtomicFile {
  /** Linux gives up on a chain of links at the same length. */
  private static final int MOST_LINKS = 40;

  private static final long FIRST_PAUSE_MILLIS = 10;
  private static final long LAST_PAUSE_MILLIS = 640;

  private AtomicFile() {}

  /** Writes a file's content. */
  @FunctionalInterface
  public interface Content {
    /** Writes to a buffered stream, which it may close but need not. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Renames a finished temporary file over its target. */
  @FunctionalInterface
  interface Rename {
    void apply(Path temporary, Path file) throws IOException;
  }

  /**
   * Writes a temporary file beside the target, forces it to the disk, and renames it over the
   * target. A symbolic link is written through, whether or not its target exists yet, and
   * permissions are kept. A rename that fails is tried again for about a second. If it still fails,
   * the finished temporary file is left where it is, and the message names it.
   *
   * @throws IOException with a one-line message that is fit to show to a user
   */
  public static void write(Path file, Content content) throws IOException {
    write(file, content, (temporary, target) -> Files.move(temporary, target, ATOMIC_MOVE));
  }

  static void write(Path file, Content content, Rename rename) throws IOException {
    boolean existed = Files.isRegularFile(file);
    Path finished = null;
    try {
      if (!existed && Files.exists(file)) {
        fill(file, content); // A pipe or device has no old content, and must not be replaced.
        return;
      }
      Path target = destination(file);
      finished = writeTemporary(target, existed, content);
      renameWithRetries(finished, target, rename);
    } catch (IOException e) {
      String message = "cannot save " + file + ": " + Failures.reason(e);
      if (existed && Files.exists(file)) {
        message += "; the old file is unchanged";
      }
      if (finished != null && Files.exists(finished)) {
        message += "; the new content is whole in " + finished;
      }
      throw new IOException(Printable.blanked(message), e);
    }
  }

  /**
   * Returns the absolute path that {@link #write} would create or replace: {@code file} itself, or
   * the end of its chain of symbolic links. Nothing need exist there.
   *
   * @throws FileSystemException if the links form a loop
   */
  public static Path destination(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
      }
      // The path is not normalised, since only the system knows where ".." leads from a link.
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  /**
   * Returns a finished temporary file beside the target. One that cannot be finished is deleted.
   */
  private static Path writeTemporary(Path file, boolean existed, Content content)
      throws IOException {
    if (existed && !Files.isWritable(file)) {
      throw new FileSystemException(null, null, "it is read-only");
    }
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temporary = file.resolveSibling(".lifescope-" + unique + ".tmp");
    FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE);
    try (channel) {
      if (existed) {
        copyPermissions(file, temporary);
      }
      fill(temporary, content);
      channel.force(true);
    } catch (IOException | RuntimeException | Error e) {
      Files.deleteIfExists(temporary);
      throw e;
    }
    return temporary;
  }

  /** On Windows a rename fails for as long as a virus scanner or a reader holds either file. */
  private static void renameWithRetries(Path temporary, Path file, Rename rename)
      throws IOException {
    for (long pauseMillis = FIRST_PAUSE_MILLIS; ; pauseMillis *= 2) {
      try {
        rename.apply(temporary, file);
        return;
      } catch (IOException e) {
        if (pauseMillis > LAST_PAUSE_MILLIS || Files.notExists(temporary) || !pause(pauseMillis)) {
          throw e;
        }
      }
    }
  }

  /** Returns false at once if the thread is interrupted, and leaves it so. */
  private static boolean pause(long millis) {
    try {
      Thread.sleep(millis);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private static void fill(Path file, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, WRITE))) {
      content.writeTo(out);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (view != null
        && !view.readAttributes().permissions().equals(Files.getPosixFilePermissions(to))) {
      Files.setPosixFilePermissions(to, view.readAttributes().permissions());
    }
  }
}
