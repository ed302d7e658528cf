package org.lifescope.library;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifescope.format.PatternFiles;

/** Lists the pattern files under a folder by their names, without reading them. */
final class Folders {
  private static final int MAX_DEPTH = 8;

  /** Bounds the time lost on a folder, such as a whole disk, that is not a collection. */
  private static final int MAX_FILES_SEEN = 100_000;

  private static final Pattern FILE_NAME = Pattern.compile("(?i)(.+?)\\.(\\w+)(\\.gz)?");

  private Folders() {}

  /** Groups the files by subfolder. Whatever cannot be read is left out. */
  static List<Entry> list(Path folder, String title) {
    Lister lister = new Lister(folder, title);
    try {
      Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, lister);
    } catch (IOException e) {
      // The folder failed in mid-walk, and what was found before that still stands.
    }
    lister.entries.sort(
        Comparator.comparing(Entry::group).thenComparing(Entry::name, String::compareToIgnoreCase));
    return lister.entries;
  }

  private static boolean isPatternOrZip(Matcher name) {
    return PatternFiles.hasPatternExtension(name.group()) || name.group(2).equalsIgnoreCase("zip");
  }

  private static final class Lister extends SimpleFileVisitor<Path> {
    private final Path folder;
    private final String title;
    private final List<Entry> entries = new ArrayList<>();
    private int seen;

    Lister(Path folder, String title) {
      this.folder = folder;
      this.title = title;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      Matcher name = FILE_NAME.matcher(String.valueOf(file.getFileName()));
      if (attributes.isRegularFile() && name.matches() && isPatternOrZip(name)) {
        Path within = folder.relativize(file);
        String group = within.getParent() == null ? title : title + ": " + within.getParent();
        entries.add(new Entry(name.group(1), group, within.toString(), "", file));
      }
      return ++seen < MAX_FILES_SEEN ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
      return FileVisitResult.CONTINUE;
    }
  }
}
