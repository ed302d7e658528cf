package org.lifescope.explorer;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.study.Identification;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.navigation.Velocity;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.raster.Camera;
import org.lifescope.session.State;
import org.lifescope.session.Timeline;
import org.lifescope.settings.Bookmark;
import org.lifescope.settings.BookmarkFile;
import org.lifescope.text.Printable;

/**
 * The open pattern's bookmarks, which are remembered for its file. They belong to the render
 * thread, and are read and written in the background.
 */
public final class Bookmarks {
  private static final int MAX_NAME_CHARS = 80;

  private final Path settingsFolder;
  private final Viewport view;
  private final Identification identification;
  private final SessionThread thread;
  private final Outbox outbox;
  private final Executor background;
  private State state;
  private List<Bookmark> bookmarks = List.of();

  /** Null for a new pattern, whose bookmarks last until it is closed, unless it is saved. */
  private @Nullable BookmarkFile file;

  Bookmarks(
      State state,
      Path settingsFolder,
      Viewport view,
      Identification identification,
      SessionThread thread,
      Outbox outbox,
      Executor background) {
    this.state = state;
    this.settingsFolder = settingsFolder;
    this.view = view;
    this.identification = identification;
    this.thread = thread;
    this.outbox = outbox;
    this.background = background;
  }

  public List<Bookmark> all() {
    return bookmarks;
  }

  /** Returns a name that no bookmark has. */
  public String unusedName() {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> "Place " + number)
        .filter(name -> bookmarks.stream().noneMatch(other -> other.name().equals(name)))
        .findFirst()
        .orElseThrow();
  }

  /**
   * Bookmarks the present view.
   *
   * @throws IllegalArgumentException if the name is empty, too long or taken
   */
  public void add(String typedName) {
    String name = Printable.blanked(typedName).strip();
    if (name.isEmpty() || name.length() > MAX_NAME_CHARS) {
      throw new IllegalArgumentException("A name has from 1 to " + MAX_NAME_CHARS + " characters.");
    }
    if (bookmarks.stream().anyMatch(other -> other.name().equals(name))) {
      throw new IllegalArgumentException("There is a bookmark of that name already.");
    }
    Camera camera = view.destination();
    Bookmark added =
        new Bookmark(
            name,
            camera.cellX(camera.width() / 2.0),
            camera.cellY(camera.height() / 2.0),
            camera.scaleLog2(),
            state.present().generation());
    change(others -> merged(others, List.of(added)));
  }

  public void remove(Bookmark bookmark) {
    change(others -> others.stream().filter(other -> !other.equals(bookmark)).toList());
  }

  /** Flies to a bookmark. On a pattern that is known to be a spaceship, it moves with the ship. */
  public void goTo(Bookmark bookmark) {
    Optional<Velocity> known = identification.velocity();
    if (state.universe().rule().grid().isBounded()) {
      flyTo(bookmark, Optional.empty());
    } else if (known.isPresent() || state.present().generation().equals(bookmark.generation())) {
      flyTo(bookmark, known);
    } else {
      thread.submitJob(
          "Going to " + bookmark.name(), session -> lookForShip(session.timeline(), bookmark));
    }
  }

  private void lookForShip(Timeline timeline, Bookmark bookmark) {
    Universe baseline = timeline.baseline();
    Optional<Velocity> seen =
        Velocity.seenIn(timeline.present().whole(), timeline.relatedUniverses());
    outbox.post(
        frontend -> {
          if (baseline == state.baseline()) {
            seen.ifPresent(identification::noteVelocity);
            flyTo(bookmark, seen);
          }
        });
  }

  private void flyTo(Bookmark bookmark, Optional<Velocity> ship) {
    Camera place =
        view.destination()
            .centredOn(bookmark.x(), bookmark.y())
            .withScaleLog2(bookmark.scaleLog2());
    BigInteger elapsed = state.present().generation().subtract(bookmark.generation());
    Camera moved = ship.map(velocity -> velocity.carry(place, elapsed)).orElse(place);
    if (moved.visible().intersect(place.visible()).isEmpty()) {
      outbox.show(Notice.info("The pattern is a spaceship, and the bookmark has moved with it."));
    }
    view.goTo(moved);
  }

  /** Reads the bookmarks of a pattern that has been opened, and copies them to a new file name. */
  void update(State next) {
    boolean opened = next.documentNumber() != state.documentNumber();
    boolean renamed = !Objects.equals(next.document().file(), state.document().file());
    state = next;
    if (opened || renamed) {
      List<Bookmark> kept = opened ? List.of() : bookmarks;
      bookmarks = kept;
      file = fileFor(next);
      change(stored -> merged(stored, kept));
    }
  }

  /**
   * Changes the list at once, and then the file as it is, which another window may have changed.
   */
  private void change(UnaryOperator<List<Bookmark>> change) {
    List<Bookmark> expected = new ArrayList<>(change.apply(bookmarks));
    bookmarks = expected;
    BookmarkFile changed = file;
    if (changed == null) {
      return;
    }
    background.execute(
        () -> {
          try {
            List<Bookmark> before = changed.read();
            List<Bookmark> after = change.apply(before);
            if (!after.equals(before)) {
              changed.write(after);
            }
            outbox.post(frontend -> bookmarks = bookmarks == expected ? after : bookmarks);
          } catch (IOException e) {
            outbox.show(Notice.warning("Bookmarks cannot be kept: " + Outbox.explain(e)));
          }
        });
  }

  private @Nullable BookmarkFile fileFor(State opened) {
    Path own = opened.document().file();
    if (own != null) {
      return new BookmarkFile(settingsFolder, Saving.realPath(own).toString());
    }
    // A pattern from the library, a zip or the clipboard is known by its name and its figures.
    Pattern cells = opened.baseline().pattern();
    return cells.isEmpty()
        ? null
        : new BookmarkFile(settingsFolder, opened.document().name() + ": " + figuresOf(cells));
  }

  private static String figuresOf(Pattern cells) {
    Box box = cells.bounds();
    return "%s cells in %s x %s".formatted(cells.population(), box.width(), box.height());
  }

  /** Returns both lists, in which an added bookmark replaces an old one of its name. */
  private static List<Bookmark> merged(List<Bookmark> old, List<Bookmark> added) {
    Map<String, Bookmark> byName = new LinkedHashMap<>();
    Stream.concat(old.stream(), added.stream()).forEach(each -> byName.put(each.name(), each));
    return List.copyOf(byName.values());
  }
}
