package org.lifescope.settings;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.pattern.Universe;

/**
 * One window's unsaved work: a macrocell file, and a lock that the system frees when the window
 * dies. A file whose lock is free is therefore an <i>orphan</i>, left by a window that has ended.
 * The name carries the format's version, and the first comment the document's name.
 */
public final class RecoveryFile implements AutoCloseable {
  private static final String VERSION = "v1-";
  private static final String PATTERN = ".mc.gz";
  private static final String LOCK = ".lock";
  private static final String TITLE = "Unsaved work in ";

  /** On POSIX, closing any channel to a file frees the process's lock, so ours are never probed. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  /** What a recovery file holds. */
  public record UnsavedWork(String name, Universe universe, Description description) {}

  private final Path file;
  private final FileChannel lock;

  private RecoveryFile(Path file, FileChannel lock) {
    this.file = file;
    this.lock = lock;
  }

  public static RecoveryFile create(Path folder) throws IOException {
    Files.createDirectories(folder);
    RecoveryFile created = claim(folder.resolve(VERSION + UUID.randomUUID() + PATTERN));
    if (created == null) {
      throw new IOException(folder + ": cannot lock a recovery file");
    }
    return created;
  }

  /** Takes over the file of a window that died, if there is one. No other window can then. */
  public static @Nullable RecoveryFile claimOrphan(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return null;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, VERSION + "*" + PATTERN)) {
      for (Path file : files) {
        RecoveryFile orphan = claim(file);
        if (orphan != null && Files.exists(file)) {
          return orphan;
        } else if (orphan != null) {
          orphan.discard();
        }
      }
    }
    return null;
  }

  private static @Nullable RecoveryFile claim(Path file) throws IOException {
    if (!HELD.add(file)) {
      return null;
    }
    boolean locked = false;
    try {
      FileChannel channel = FileChannel.open(sibling(file, LOCK), CREATE, WRITE);
      try {
        locked = channel.tryLock() != null;
        return locked ? new RecoveryFile(file, channel) : null;
      } finally {
        if (!locked) {
          channel.close();
        }
      }
    } finally {
      if (!locked) {
        HELD.remove(file);
      }
    }
  }

  public Instant written() throws IOException {
    return Files.getLastModifiedTime(file).toInstant();
  }

  public void write(UnsavedWork work) throws IOException {
    Description about = work.description();
    List<String> comments = new ArrayList<>(about.comments());
    comments.add(0, TITLE + work.name().replaceAll("\\R", " "));
    PatternFiles.write(
        work.universe(), new Description(about.name(), about.author(), comments), file);
  }

  public UnsavedWork read() throws IOException {
    PatternFile read = PatternFiles.read(file, ReadOptions.DEFAULT.withMarkings(true));
    Description about = read.description();
    List<String> comments = about.comments();
    if (comments.isEmpty() || !comments.get(0).startsWith(TITLE)) {
      return new UnsavedWork("Untitled", read.universe(), about);
    }
    return new UnsavedWork(
        comments.get(0).substring(TITLE.length()),
        read.universe(),
        new Description(about.name(), about.author(), comments.subList(1, comments.size())));
  }

  /** Renames a file that cannot be read, so that it is kept but not offered again. */
  public Path setAside() throws IOException {
    Path aside = Files.move(file, sibling(file, ".damaged"));
    discard();
    return aside;
  }

  /** Deletes the work, and closes. */
  public void discard() throws IOException {
    Files.deleteIfExists(file);
    close();
    Files.deleteIfExists(sibling(file, LOCK));
  }

  /** Frees the lock, leaving the work as an orphan. */
  @Override
  public void close() throws IOException {
    lock.close();
    HELD.remove(file);
  }

  private static Path sibling(Path file, String suffix) {
    return file.resolveSibling(file.getFileName() + suffix);
  }
}
