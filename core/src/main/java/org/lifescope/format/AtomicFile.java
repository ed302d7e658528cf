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

/** Saves a file so that, whatever happens, it has either all its old content or all the new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes a file's content. */
  @FunctionalInterface
  public interface Content {
    /** Writes to a buffered stream, which it may close but need not. */
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Writes beside the file, forces that to the disk, and renames it over the file. A symbolic link
   * is followed, and permissions are kept.
   *
   * @throws IOException with a one-line message that is fit to show to a user
   */
  public static void write(Path file, Content content) throws IOException {
    boolean existed = Files.isRegularFile(file);
    try {
      if (existed || !Files.exists(file)) {
        replace(existed ? file.toRealPath() : file.toAbsolutePath(), existed, content);
      } else {
        fill(file, content); // A pipe or device has no old content, and must not be replaced.
      }
    } catch (IOException e) {
      String outcome = existed ? "; the old file is unchanged" : "";
      throw new IOException(
          Text.printable("cannot save " + file + ": " + Failures.reason(e) + outcome), e);
    }
  }

  private static void replace(Path file, boolean existed, Content content) throws IOException {
    if (existed && !Files.isWritable(file)) {
      throw new FileSystemException(null, null, "it is read-only");
    }
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = file.resolveSibling(".lifescope-" + unique + ".tmp");
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        if (existed) {
          copyPermissions(file, draft);
        }
        fill(draft, content);
        channel.force(true);
      }
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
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
