package org.lifescope.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.ThreadLocalRandom;
import org.lifescope.format.AtomicFile;
import org.lifescope.format.Format;
import org.lifescope.pattern.LimitException;
import org.lifescope.rule.Rule;

/** Refuses an OUT that cannot be written, before any time is spent on what goes there. */
final class OutputCheck {
  private OutputCheck() {}

  /** Checks the place where the file would be saved, which a symbolic link may put elsewhere. */
  static void checkWritable(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + ": is a folder");
    }
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new IOException(file + ": is read-only");
    }
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      return; // A pipe or device is written in place, so its folder does not matter.
    }
    Path target = AtomicFile.destination(file);
    String name = Files.isSymbolicLink(file) ? file + " (a link to " + target + ")" : "" + file;
    Path folder = target.getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      throw new IOException(name + ": no such folder");
    }
    try {
      tryCreatingIn(folder);
      tryLookingUp(target);
    } catch (AccessDeniedException | NoSuchFileException e) {
      throw new IOException(name + ": the folder is read-only", e);
    } catch (FileSystemException e) {
      throw new IOException(name + ": " + e.getReason(), e);
    }
  }

  /** Reads and checks -o, whose extension must also be that of a pattern format. */
  static Path patternFile(Arguments arguments) throws IOException {
    Path file = arguments.output();
    checkWritable(file);
    if (Format.forWriting(file).isEmpty()) {
      throw new UsageException(
          "-o: \""
              + file
              + "\" must end in "
              + Format.writableExtensions()
              + ", with or without .gz");
    }
    return file;
  }

  /** Refuses a pattern file whose format has no place for a rule's states. */
  static void checkHolds(Path file, Rule rule) throws IOException {
    try {
      Format.forWriting(file).orElseThrow().checkHolds(rule);
    } catch (LimitException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  /** Creates a file, since permissions mislead on Windows, on network shares and for root. */
  private static void tryCreatingIn(Path folder) throws IOException {
    // Files.createTempFile would cost every run the start of a secure random generator.
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Files.delete(Files.createFile(folder.resolve(".lifescope-" + unique + ".tmp")));
  }

  /** Throws if the file system does not allow the name, as when it is too long. */
  private static void tryLookingUp(Path file) throws IOException {
    try {
      Files.readAttributes(file, BasicFileAttributes.class);
    } catch (NoSuchFileException e) {
      // The name is allowed, and not in use yet.
    }
  }
}
