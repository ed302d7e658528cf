package org.lifescope.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.AtomicFile;
import org.lifescope.format.Counts;
import org.lifescope.pattern.LimitException;

/**
 * The bookmarks of one pattern, in a JSON file of their own. They are not among the settings, since
 * a coordinate can have thousands of digits.
 */
public final class BookmarkFile {
  private static final int VERSION = 1;
  private static final Gson GSON = new GsonBuilder().setPrettyPrinting().create();

  // Gson leaves a missing key as null. Numbers are strings, since JSON's own may lose digits.
  private record StoredBookmarks(
      int version, String pattern, @Nullable List<@Nullable StoredBookmark> bookmarks) {}

  private record StoredBookmark(
      @Nullable String name,
      @Nullable String x,
      @Nullable String y,
      double scaleLog2,
      @Nullable String generation) {}

  private final String pattern;
  private final Path file;

  /**
   * Names the file for a pattern.
   *
   * @param pattern any text that tells it from other patterns, such as its own file's path
   */
  public BookmarkFile(Path settingsFolder, String pattern) {
    this.pattern = pattern;
    String name = UUID.nameUUIDFromBytes(pattern.getBytes(UTF_8)) + ".json";
    file = settingsFolder.resolve("bookmarks").resolve(name);
  }

  /** Returns the bookmarks, which are none if there is no file. */
  public List<Bookmark> read() throws IOException {
    if (!Files.exists(file)) {
      return List.of();
    }
    try {
      StoredBookmarks content =
          required(GSON.fromJson(Files.readString(file), StoredBookmarks.class));
      if (content.version() > VERSION) {
        throw new IOException(file + " is from a later version of Lifescope.");
      }
      return required(content.bookmarks()).stream()
          .map(item -> bookmarkOf(required(item)))
          .toList();
    } catch (JsonParseException
        | IllegalArgumentException
        | LimitException
        | CharacterCodingException e) {
      throw new IOException(file + " is damaged.", e);
    }
  }

  public void write(List<Bookmark> bookmarks) throws IOException {
    if (bookmarks.isEmpty()) {
      Files.deleteIfExists(file);
      return;
    }
    StoredBookmarks content =
        new StoredBookmarks(
            VERSION, pattern, bookmarks.stream().map(BookmarkFile::stored).toList());
    Files.createDirectories(file.getParent());
    AtomicFile.write(file, out -> out.write((GSON.toJson(content) + "\n").getBytes(UTF_8)));
  }

  private static StoredBookmark stored(Bookmark bookmark) {
    return new StoredBookmark(
        bookmark.name(),
        bookmark.x().toString(),
        bookmark.y().toString(),
        bookmark.scaleLog2(),
        bookmark.generation().toString());
  }

  private static Bookmark bookmarkOf(StoredBookmark item) {
    if (!Double.isFinite(item.scaleLog2())) {
      throw new IllegalArgumentException("a scale is not a number");
    }
    return new Bookmark(
        required(item.name()),
        Counts.parseSigned(required(item.x())),
        Counts.parseSigned(required(item.y())),
        item.scaleLog2(),
        Counts.parseSigned(required(item.generation())));
  }

  private static <T> T required(@Nullable T value) {
    if (value == null) {
      throw new IllegalArgumentException("a key is missing");
    }
    return value;
  }
}
