package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifescope.library.Entry;
import org.lifescope.library.Library;
import org.lifescope.settings.Settings;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** The library: a search, a choice of category, and the patterns as cards under their groups. */
public final class LibrarySheet {
  private static final String ALL = "All";
  private static final int CARDS_PER_PAGE = 90;
  private static final float THUMBNAIL_POINTS = 76;

  /** Everything that the list depends on. The list is rebuilt when this changes. */
  private record Listing(
      List<Entry> entries, String query, String category, int limit, WidthClass width) {}

  private final WindowContext context;
  private final Skin skin;
  private final Library library;
  private final Sheet sheet;
  private final InputField search;
  private String category = ALL;
  private int limit = CARDS_PER_PAGE;

  public LibrarySheet(WindowContext context) {
    this.context = context;
    skin = context.skin();
    library = context.explorer().library();
    sheet = context.sheet("Library", 1040);
    search = skin.field("Search by name, kind or discoverer", "");
  }

  public void show() {
    library.refresh();
    search.setTextFieldListener((field, typed) -> choose(ALL));
    sheet
        .tall()
        .pin(search)
        .pin(new DynamicPane<>(library::entries, this::categoryButtons))
        .add(new DynamicPane<>(this::listing, this::list))
        .onEnter(() -> matches().stream().findFirst().ifPresent(this::open))
        .show();
  }

  private Listing listing() {
    return new Listing(library.entries(), search.getText(), category, limit, context.width());
  }

  private void choose(String category) {
    this.category = category;
    limit = CARDS_PER_PAGE;
    sheet.scrollToTop();
  }

  private Actor categoryButtons(List<Entry> entries) {
    List<Actor> buttons = new ArrayList<>();
    Stream<String> names = entries.stream().map(LibrarySheet::categoryOf);
    for (String name : Stream.concat(Stream.of(ALL), names).distinct().toList()) {
      Choice choice = Choice.of(name, () -> choose(name)).onWhen(() -> category.equals(name));
      buttons.add(Button.quiet(skin, choice));
    }
    buttons.add(Button.outlined(skin, Choice.of("Folders…", this::showFolders)));
    return skin.flow(2, buttons);
  }

  /** Returns a classic's group, or the folder or collection that a file's group is part of. */
  private static String categoryOf(Entry entry) {
    return entry.group().split(":", 2)[0];
  }

  private List<Entry> matches() {
    return library.search(search.getText()).stream()
        .filter(entry -> category.equals(ALL) || categoryOf(entry).equals(category))
        .toList();
  }

  private Actor list(Listing listing) {
    List<Entry> matches = matches();
    Table list = new Table();
    list.defaults().growX();
    Map<String, List<Entry>> groups =
        matches.stream()
            .limit(listing.limit())
            .collect(Collectors.groupingBy(Entry::group, LinkedHashMap::new, Collectors.toList()));
    groups.forEach(
        (group, entries) -> {
          list.add(skin.strong(group).coloured(skin.palette.accent).elided()).pad(skin.px(6)).row();
          list.add(grid(entries, listing.width().columns)).padBottom(skin.px(8)).row();
        });
    if (matches.isEmpty()) {
      list.add(skin.caption("No pattern matches.")).fill(false).pad(skin.px(40));
    } else if (matches.size() > listing.limit()) {
      Choice more = Choice.of("Show more", () -> limit += CARDS_PER_PAGE);
      list.add(Button.outlined(skin, more)).fill(false);
    }
    return list;
  }

  private Table grid(List<Entry> entries, int columns) {
    Table grid = new Table();
    grid.defaults().grow().uniformX().minWidth(0).prefWidth(0);
    // Empty cells pad a short row, so that its cards keep their width.
    for (int i = 0; i < Math.max(columns, entries.size()); i++) {
      grid.add(i < entries.size() ? card(entries.get(i)) : new Actor());
      if (i % columns == columns - 1) {
        grid.row();
      }
    }
    return grid;
  }

  private Button card(Entry entry) {
    Table labels = new Table();
    labels.defaults().growX().minWidth(0).prefWidth(0);
    labels.add(skin.strong(entry.name()).elided()).row();
    labels.add(skin.caption(entry.description()).wrapped()).row();
    if (!entry.discoverer().isEmpty()) {
      labels.add(skin.caption(entry.discoverer()).coloured(skin.palette.text).elided());
    }
    Button card = Button.blank(skin, Choice.of(entry.name(), () -> open(entry)));
    card.pad(skin.px(6)).top();
    Actor thumbnail = new ThumbnailWidget(context, entry);
    card.add(thumbnail).size(skin.px(THUMBNAIL_POINTS)).top().padRight(skin.px(12));
    card.add(labels).growX().top();
    return card;
  }

  private void open(Entry entry) {
    sheet.remove();
    context.explorer().opening().open(entry);
  }

  private void showFolders() {
    Settings settings = context.explorer().settings();
    Runnable add = () -> context.files().pickFolder(settings.lastFolder(), this::addFolder);
    context
        .sheet("Library folders", 520)
        .note("The library lists the patterns in these folders and in those below them.")
        .add(new DynamicPane<>(library::folders, this::folderList))
        .button("Add a folder…", add)
        .showWithDone();
  }

  private void addFolder(Path folder) {
    library.addFolder(folder);
    showFolders();
  }

  private Actor folderList(List<Path> folders) {
    Table list = new Table();
    for (Path folder : folders) {
      list.add(skin.body(folder.toString()).elided()).growX().prefWidth(0);
      Runnable remove = () -> library.removeFolder(folder);
      list.add(Button.icon(skin, Icon.CLOSE, "Remove from the library", remove)).row();
    }
    return folders.isEmpty() ? skin.body("None yet.") : list;
  }
}
