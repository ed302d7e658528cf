package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.HorizontalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifescope.library.Entry;
import org.lifescope.library.Library;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Slot;

/** The library: a search, a choice of shelf, and the patterns as cards under their groups. */
final class LibrarySheet {
  private static final String ALL = "All";
  private static final int PAGE = 90;
  private static final float THUMBNAIL_POINTS = 76;

  /** All that decides what the list shows. */
  private record Listing(List<Entry> entries, String query, String shelf, int most, Width width) {}

  private final Shell shell;
  private final Look look;
  private final Library library;
  private final Sheet sheet;
  private final TextField search;
  private String shelf = ALL;
  private int most = PAGE;

  LibrarySheet(Shell shell) {
    this.shell = shell;
    look = shell.look();
    library = shell.explorer().library();
    sheet = new Sheet(look, "Library", 1040);
    search = look.field("", "Search by name, kind or discoverer");
  }

  void show() {
    library.refresh();
    search.setTextFieldListener((field, typed) -> choose(ALL));
    sheet
        .tall()
        .pin(search)
        .pin(new Slot<>(library::entries, this::shelves))
        .add(
            new Slot<>(
                () -> new Listing(library.entries(), search.getText(), shelf, most, shell.width()),
                this::list))
        .onEnter(() -> matches().stream().findFirst().ifPresent(this::open))
        .show(shell.stage());
  }

  private void choose(String shelf) {
    this.shelf = shelf;
    most = PAGE;
    sheet.scrollToTop();
  }

  private Actor shelves(List<Entry> entries) {
    HorizontalGroup row = look.flow(2);
    Stream.concat(Stream.of(ALL), entries.stream().map(LibrarySheet::shelfOf))
        .distinct()
        .forEach(
            name ->
                row.addActor(
                    Button.quiet(
                        look,
                        Choice.of(name, () -> choose(name)).onWhen(() -> shelf.equals(name)))));
    row.addActor(Button.outlined(look, Choice.of("Folders…", this::showFolders)));
    return row;
  }

  /** Returns a classic's group, or the folder or collection that a file's group is part of. */
  private static String shelfOf(Entry entry) {
    return entry.group().split(":", 2)[0];
  }

  private List<Entry> matches() {
    return library.search(search.getText()).stream()
        .filter(entry -> shelf.equals(ALL) || shelfOf(entry).equals(shelf))
        .toList();
  }

  private Actor list(Listing listing) {
    List<Entry> matches = matches();
    Table list = new Table();
    list.defaults().growX();
    Map<String, List<Entry>> groups =
        matches.stream()
            .limit(listing.most())
            .collect(Collectors.groupingBy(Entry::group, LinkedHashMap::new, Collectors.toList()));
    groups.forEach(
        (group, entries) -> {
          list.add(look.strong(group).coloured(look.palette.accent).elided()).pad(look.px(6)).row();
          list.add(grid(entries, listing.width().columns())).padBottom(look.px(8)).row();
        });
    if (matches.isEmpty()) {
      list.add(look.caption("No pattern matches.")).fill(false).pad(look.px(40));
    } else if (matches.size() > listing.most()) {
      list.add(Button.outlined(look, Choice.of("Show more", () -> most += PAGE))).fill(false);
    }
    return list;
  }

  private Table grid(List<Entry> entries, int columns) {
    Table grid = new Table();
    grid.defaults().grow().uniformX().minWidth(0).prefWidth(0);
    for (int i = 0; i < Math.max(columns, entries.size()); i++) {
      grid.add(i < entries.size() ? card(entries.get(i)) : new Actor());
      if (i % columns == columns - 1) {
        grid.row();
      }
    }
    return grid;
  }

  private Button card(Entry entry) {
    Table words = new Table();
    words.defaults().growX().minWidth(0).prefWidth(0);
    words.add(look.strong(entry.name()).elided()).row();
    words.add(look.caption(entry.description()).wrapped()).row();
    if (!entry.discoverer().isEmpty()) {
      words.add(look.caption(entry.discoverer()).coloured(look.palette.text).elided());
    }
    Button card = Button.blank(look, Choice.of(entry.name(), () -> open(entry)));
    card.pad(look.px(6)).top();
    card.add(new Thumbnail(shell, entry))
        .size(look.px(THUMBNAIL_POINTS))
        .top()
        .padRight(look.px(12));
    card.add(words).growX().top();
    return card;
  }

  private void open(Entry entry) {
    sheet.remove();
    shell.explorer().opening().open(entry);
  }

  private void showFolders() {
    Runnable add =
        () -> shell.files().pickFolder(shell.explorer().settings().lastFolder(), this::addFolder);
    new Sheet(look, "Library folders", 520)
        .note("The library lists the patterns in these folders and in those below them.")
        .add(new Slot<>(library::folders, this::folderList))
        .button("Add a folder…", add)
        .mainButton("Done", () -> {})
        .show(shell.stage());
  }

  private void addFolder(Path folder) {
    library.addFolder(folder);
    showFolders();
  }

  private Actor folderList(List<Path> folders) {
    Table list = new Table();
    for (Path folder : folders) {
      list.add(look.body(folder.toString()).elided()).growX().prefWidth(0);
      list.add(
              Button.icon(
                  look,
                  Choice.of("Remove from the library", () -> library.removeFolder(folder))
                      .withIcon(Icon.CLOSE)))
          .row();
    }
    return folders.isEmpty() ? look.body("None yet.") : list;
  }
}
