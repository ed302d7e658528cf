package org.lifescope.library;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.picture.Theme;
import org.lifescope.platform.Threads;
import org.lifescope.settings.Settings;

/**
 * The bundled classics, then the user's folders, then Golly's collection where it is installed.
 * Folders are listed and thumbnails painted in the background, and the window is woken for each.
 */
public final class Library implements AutoCloseable {
  private static final String WELCOME = "Welcome";

  /** A larger file is not loaded just for its thumbnail. */
  private static final long MAX_THUMBNAIL_FILE_BYTES = 1 << 20;

  private static final long MAX_THUMBNAIL_PIXELS = 8 << 20;

  /**
   * A square picture of an entry.
   *
   * @param pixels 0xRRGGBB, row by row from the top; none if there is a {@code problem}
   * @param problem why the entry has no picture, or an empty string
   */
  @SuppressWarnings("ArrayRecordComponent") // Handed straight to a texture.
  public record Thumbnail(int side, int[] pixels, String problem) {}

  private record Request(Entry entry, int side, Theme theme) {}

  private final Settings settings;
  private final Runnable wake;
  private final ExecutorService background = Threads.single("library");
  private final Deque<Request> requests = new ConcurrentLinkedDeque<>();

  /** An empty value marks a thumbnail that has been asked for. */
  private final Cache<Request, Optional<Thumbnail>> thumbnails =
      Caffeine.newBuilder()
          .maximumWeight(MAX_THUMBNAIL_PIXELS)
          .<Request, Optional<Thumbnail>>weigher((request, value) -> request.side * request.side)
          .executor(Runnable::run)
          .build();

  private volatile List<Entry> entries = List.of();

  public Library(Settings settings, Runnable wake) {
    this.settings = settings;
    this.wake = wake;
  }

  /** Returns the pattern that runs when the window opens with no file. */
  public static Entry welcome() {
    return Classics.entry(WELCOME, "");
  }

  /** Returns the pattern whose script shows a newcomer round. */
  public static Entry guidedTour() {
    return Classics.entry("Guided tour", "");
  }

  /** Returns the bundled pattern of a name, in any letter case and with hyphens for blanks. */
  public static Optional<Entry> classic(String name) {
    return Classics.named(name);
  }

  /** Tells whether a document's name is that of the {@link #welcome} pattern. */
  public static boolean isWelcome(String name) {
    return name.equals(WELCOME);
  }

  /** Lists the folders afresh, as opening the library should. The classics are there at once. */
  public void refresh() {
    List<Entry> classics = Classics.all();
    if (entries.isEmpty()) {
      entries = classics;
    }
    background.execute(
        () -> {
          List<Entry> all = new ArrayList<>(classics);
          for (Path folder : folders()) {
            Path name = folder.getFileName();
            all.addAll(Folders.list(folder, (name != null ? name : folder).toString()));
          }
          GollyCollection.find().ifPresent(folder -> all.addAll(Folders.list(folder, "Golly")));
          if (!all.equals(entries)) {
            entries = List.copyOf(all);
            wake.run();
          }
        });
  }

  /** Returns all the entries, in groups. It is the same list until they change. */
  public List<Entry> entries() {
    return entries;
  }

  /** Returns the entries with every word of a query, those with it in their name first. */
  public List<Entry> search(String typed) {
    String words = typed.strip().toLowerCase(Locale.ROOT);
    SearchWords query = new SearchWords(words);
    List<Entry> found = entries.stream().filter(entry -> entry.matches(query)).toList();
    return Stream.concat(
            found.stream().filter(entry -> entry.name().toLowerCase(Locale.ROOT).contains(words)),
            found.stream())
        .distinct()
        .toList();
  }

  public List<Path> folders() {
    return settings.libraryFolders();
  }

  public void addFolder(Path folder) {
    settings.setLibraryFolders(Stream.concat(folders().stream(), Stream.of(folder)).toList());
    refresh();
  }

  public void removeFolder(Path folder) {
    settings.setLibraryFolders(folders().stream().filter(f -> !f.equals(folder)).toList());
    refresh();
  }

  /** Returns a thumbnail, or null until it is ready. The latest asked for is painted first. */
  public @Nullable Thumbnail thumbnail(Entry entry, int side, Theme theme) {
    Request request = new Request(entry, side, theme);
    Optional<Thumbnail> known = thumbnails.asMap().putIfAbsent(request, Optional.empty());
    if (known != null) {
      return known.orElse(null);
    }
    requests.push(request);
    background.execute(
        () -> {
          Request latest = requests.pop();
          thumbnails.put(latest, Optional.of(paint(latest)));
          wake.run();
        });
    return null;
  }

  @Override
  public void close() {
    background.shutdownNow();
  }

  private Thumbnail paint(Request request) {
    int side = request.side();
    try {
      Path file = request.entry().file();
      if (file != null && Files.size(file) > MAX_THUMBNAIL_FILE_BYTES) {
        return new Thumbnail(side, new int[0], "too large to preview");
      }
      Universe universe =
          request.entry().read(RuleFolders.search(List.of(), settings::folder)).universe();
      Picture fitted = Picture.fitted(universe, side, side, request.theme());
      double closest = Math.log(side / 8.0) / Math.log(2);
      double scaleLog2 = Math.min(closest, fitted.camera().scaleLog2());
      Picture picture =
          new Picture(universe, fitted.camera().withScaleLog2(scaleLog2), request.theme(), true);
      return new Thumbnail(side, picture.pixels(), "");
    } catch (IOException | LimitException | OutOfMemoryError e) {
      return new Thumbnail(side, new int[0], String.valueOf(e.getMessage()));
    }
  }
}
