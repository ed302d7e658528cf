package org.lifescope.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;

/** The palette of parts: a few common ones, and the user's own, which are files in a folder. */
public final class PartsFolder {
  private static final List<String> COMMON =
      List.of(
          "Glider",
          "Lightweight spaceship",
          "Middleweight spaceship",
          "Heavyweight spaceship",
          "Eater",
          "Block",
          "Gosper glider gun");
  private static final int LONGEST_NAME = 80;

  private final Path folder;

  public PartsFolder(Path settingsFolder) {
    folder = settingsFolder.resolve("parts");
  }

  public static List<Entry> common() {
    return COMMON.stream().map(name -> Classics.entry(name, "Common")).toList();
  }

  /** Each has the time of its file, so that a new part never gets the thumbnail of an old one. */
  public List<Entry> own() {
    return Folders.list(folder, "Yours").stream().map(PartsFolder::dated).toList();
  }

  /** Returns the file for a new part, or throws {@link IllegalArgumentException} with a reason. */
  public Path fileFor(String name) {
    if (!name.matches("[^\\p{C}\\\\/:*?\"<>|.][^\\p{C}\\\\/:*?\"<>|]*")
        || name.length() > LONGEST_NAME) {
      throw new IllegalArgumentException(
          "A name has 1 to "
              + LONGEST_NAME
              + " characters, none of \\ / : * ? \" < > |, and no dot in front");
    }
    if (own().stream().anyMatch(part -> part.name().equalsIgnoreCase(name))) {
      throw new IllegalArgumentException("You already have a part of that name");
    }
    return folder.resolve(name + ".mc");
  }

  public static void write(Universe cells, Path file) throws IOException {
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    PatternFiles.write(cells, Description.NONE, file);
  }

  public static void remove(Entry part) throws IOException {
    Files.deleteIfExists(Objects.requireNonNull(part.file()));
  }

  private static Entry dated(Entry part) {
    Instant added =
        Instant.ofEpochMilli(Objects.requireNonNull(part.file()).toFile().lastModified());
    return new Entry(part.name(), part.group(), part.description(), "Added " + added, part.file());
  }
}
