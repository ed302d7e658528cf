package org.lifescope.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lifescope.format.AtomicFile;

/**
 * The user's preferences, in a JSON file. A damaged file or value reads as the default, and a file
 * from a later version is left alone. Saving writes only what has changed, so two windows keep each
 * other's choices. Any thread may call.
 */
public final class Settings {
  private static final JsonPrimitive VERSION = new JsonPrimitive(1);
  private static final int MOST_RECENT_FILES = 12;
  private static final long MAX_FILE_BYTES = 1 << 20;
  private static final Gson GSON = new GsonBuilder().setPrettyPrinting().create();

  private final Path folder;
  private final JsonObject values;
  private final Object saving = new Object();

  private JsonObject unsaved = new JsonObject();
  private volatile Runnable listener = () -> {};

  /** Reads the settings kept in a folder, which need not exist. */
  public Settings(Path folder) {
    this.folder = folder;
    JsonObject stored = read();
    this.values = isLater(stored) ? new JsonObject() : stored;
  }

  public Path folder() {
    return folder;
  }

  public synchronized <T> T get(Setting<T> setting) {
    try {
      T value = GSON.fromJson(values.get(setting.name), setting.type);
      return value != null && setting.valid.test(value) ? value : setting.otherwise;
    } catch (JsonParseException e) {
      return setting.otherwise;
    }
  }

  public synchronized <T> void set(Setting<T> setting, T value) {
    if (!value.equals(get(setting))) {
      values.add(setting.name, GSON.toJsonTree(value));
      unsaved.add(setting.name, GSON.toJsonTree(value));
      listener.run();
    }
  }

  /** Returns the files that were opened or saved, the latest first. */
  public List<Path> recentFiles() {
    return paths(Setting.RECENT_FILES);
  }

  public synchronized void addRecentFile(Path file) {
    setPaths(
        Setting.RECENT_FILES,
        Stream.concat(Stream.of(file.toAbsolutePath().normalize()), recentFiles().stream())
            .distinct()
            .limit(MOST_RECENT_FILES));
  }

  public void clearRecentFiles() {
    set(Setting.RECENT_FILES, List.of());
  }

  /** Returns the folder of the latest file, where a file dialog should start. */
  public Path lastFolder() {
    List<Path> recent = recentFiles();
    Path parent = recent.isEmpty() ? null : recent.get(0).getParent();
    return parent != null ? parent : Path.of("").toAbsolutePath();
  }

  public List<Path> libraryFolders() {
    return paths(Setting.LIBRARY_FOLDERS);
  }

  public void setLibraryFolders(List<Path> folders) {
    setPaths(
        Setting.LIBRARY_FOLDERS,
        folders.stream().map(path -> path.toAbsolutePath().normalize()).distinct());
  }

  /** Sets what runs, and must be quick, after each change. */
  public void onChange(Runnable listener) {
    this.listener = listener;
  }

  /** Writes the changes made since the last call, if any. */
  public void save() throws IOException {
    synchronized (saving) {
      JsonObject changes = takeUnsaved();
      JsonObject stored = read();
      if (changes.isEmpty() || isLater(stored)) {
        return;
      }
      stored.add("version", VERSION);
      stored.asMap().putAll(changes.asMap());
      Files.createDirectories(folder);
      AtomicFile.write(file(), out -> out.write((GSON.toJson(stored) + "\n").getBytes(UTF_8)));
    }
  }

  private synchronized JsonObject takeUnsaved() {
    JsonObject taken = unsaved;
    unsaved = new JsonObject();
    return taken;
  }

  private Path file() {
    return folder.resolve("settings.json");
  }

  private JsonObject read() {
    try {
      if (Files.size(file()) <= MAX_FILE_BYTES
          && JsonParser.parseString(Files.readString(file())) instanceof JsonObject stored) {
        return stored;
      }
      return new JsonObject();
    } catch (IOException | JsonParseException e) {
      return new JsonObject();
    }
  }

  private static boolean isLater(JsonObject stored) {
    return stored.get("version") instanceof JsonPrimitive version
        && version.isNumber()
        && version.getAsDouble() > VERSION.getAsDouble();
  }

  private List<Path> paths(Setting<List<String>> setting) {
    try {
      return get(setting).stream().map(Path::of).toList();
    } catch (InvalidPathException e) {
      return List.of();
    }
  }

  private void setPaths(Setting<List<String>> setting, Stream<Path> paths) {
    set(setting, new ArrayList<>(paths.map(Path::toString).toList()));
  }
}
