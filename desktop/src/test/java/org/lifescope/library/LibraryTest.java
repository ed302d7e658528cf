package org.lifescope.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifescope.library.Library.Thumbnail;
import org.lifescope.picture.Theme;
import org.lifescope.settings.Settings;
import org.lifescope.testing.Needs;

class LibraryTest {
  private static final Theme THEME = Theme.named("Paper");

  private final Semaphore wakes = new Semaphore(0);

  @TempDir Path folder;
  private Library library;

  @BeforeEach
  void openLibrary() {
    library = new Library(new Settings(folder), wakes::release);
    library.refresh();
  }

  @AfterEach
  void closeLibrary() {
    library.close();
  }

  private void until(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      assertThat(wakes.tryAcquire(60, TimeUnit.SECONDS)).isTrue();
    }
  }

  private Thumbnail thumbnail(String query) throws InterruptedException {
    Entry entry = library.search(query).get(0);
    until(() -> library.thumbnail(entry, 64, THEME) != null);
    return library.thumbnail(entry, 64, THEME);
  }

  @Test
  void searchTakesWordsFromAnyFieldAndPutsNamesFirst() {
    assertThat(library.search("GUY smallest")).extracting(Entry::name).containsExactly("Glider");
    assertThat(library.search("glider").get(0).name()).isEqualTo("Glider");
    assertThat(library.search(" ")).isNotEmpty();
    assertThat(library.search("no such thing")).isEmpty();
  }

  @Test
  void aFolderIsListedWithThumbnailsUntilRemoved() throws Exception {
    Path mine = Files.createDirectories(folder.resolve("mine/ships")).getParent();
    Files.writeString(mine.resolve("ships/zippy.RLE"), "bo$2bo$3o!");
    Files.writeString(mine.resolve("zapped.rle"), "<html>");
    Files.writeString(mine.resolve("zest.png"), "");
    library.addFolder(mine);
    until(() -> !library.search("mine zippy").isEmpty());

    assertThat(library.entries())
        .filteredOn(entry -> entry.group().startsWith("mine"))
        .extracting(Entry::name)
        .containsExactly("zapped", "zippy");
    assertThat(thumbnail("zippy").pixels()).contains(THEME.cell(), THEME.background());
    assertThat(thumbnail("zapped").problem()).contains("zapped.rle");

    library.removeFolder(mine);
    until(() -> library.search("mine zippy").isEmpty());
  }

  @Test
  void gollysCollectionIsListedWhereInstalled() throws InterruptedException {
    Needs.that(Files.isDirectory(Path.of("/usr/share/golly/Patterns")), "Golly is not installed");
    until(() -> library.search("golly").size() > 100);
    assertThat(thumbnail("golly life/guns").problem()).isEmpty();
  }
}
