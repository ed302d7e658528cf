package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.navigation.Places;
import org.lifescope.pattern.Box;
import org.lifescope.raster.Camera;
import org.lifescope.settings.Bookmark;

class BookmarksTest extends HeadlessWindowTest {
  private static final BigInteger FAR = ONE.shiftLeft(3000);

  private Bookmarks bookmarks() {
    window.settle();
    window.settle(); // The first frame of a pattern starts the reading of its bookmarks.
    return window.explorer.bookmarks();
  }

  private List<String> names() {
    return bookmarks().all().stream().map(Bookmark::name).toList();
  }

  private Path storedFile() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("home/bookmarks"))) {
      return files.findFirst().orElseThrow();
    }
  }

  @Test
  void aPlaceAndAScaleAreRememberedForTheFileAlone() throws IOException {
    Path file = window.open(GLIDER);
    window.explorer.view().goTo(Camera.of(1, 1).centredOn(FAR, FAR.negate()).withScaleLog2(-2.5));
    Camera marked = window.explorer.view().destination();
    bookmarks().add("\"The\" far \\ end ✓");

    replaceWindow(new HeadlessWindow(folder));
    window.opening.open(Files.writeString(folder.resolve("other.rle"), GLIDER));
    assertThat(names()).isEmpty();
    window.opening.open(file);
    assertThat(names()).containsExactly("\"The\" far \\ end ✓");
    bookmarks().goTo(bookmarks().all().get(0));
    assertThat(window.explorer.view().destination()).isEqualTo(marked);

    bookmarks().remove(bookmarks().all().get(0));
    window.opening.open(file);
    assertThat(names()).isEmpty();
  }

  @Test
  void theyGoWithANewPatternToTheFileThatItIsSavedIn() {
    window.toggle(0, 0);
    bookmarks().add("Here");
    window.saving.saveAs(folder.resolve("new.rle"));
    window.settle();

    window.opening.openNew();
    assertThat(names()).isEmpty();
    window.opening.open(folder.resolve("new.rle"));
    assertThat(names()).containsExactly("Here");
  }

  @Test
  void twoWindowsKeepEachOthers() throws IOException {
    Path file = window.open(GLIDER);
    try (HeadlessWindow other = new HeadlessWindow(folder)) {
      other.opening.open(file);
      other.settle();
      other.explorer.bookmarks().add("Theirs");
    }
    bookmarks().add("Ours");

    assertThat(names()).containsExactly("Theirs", "Ours");
  }

  @Test
  void theyMoveWithAnIdentifiedSpaceship() throws IOException {
    window.open(GLIDER);
    bookmarks().add("Nose");
    window.explorer.identification().start();
    window.playback.goTo("4e9");
    window.settle();
    window.explorer.identification().dismiss();

    bookmarks().goTo(bookmarks().all().get(0));

    Box ship = window.universe().pattern().bounds();
    assertThat(window.explorer.view().camera().visible().contains(ship)).isTrue();
  }

  @Test
  void aJumpByThePeriodShowsASpaceshipAndAnOscillatorIsNone() throws IOException {
    window.open(GLIDER);
    window.playback.goTo("3");
    bookmarks().add("Nose");
    window.playback.goTo("+4e9");
    bookmarks().goTo(bookmarks().all().get(0));
    Box ship = window.universe().pattern().bounds();
    assertThat(window.explorer.view().camera().visible().contains(ship)).isTrue();
    assertThat(window.lastNotice()).contains("has moved with it");

    window.open("3o!");
    Box before = window.explorer.view().camera().visible();
    bookmarks().add("Blinker");
    window.playback.goTo("1000000001");
    bookmarks().goTo(bookmarks().all().get(1));
    window.settle();
    assertThat(Places.distance(window.explorer.view().camera().visible(), before))
        .isLessThan(big(2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "[1", "{\"version\":1,\"bookmarks\":[{\"name\":\"A\"}]}", "{\"version\":2}"})
  void aFileThatCannotBeReadIsReportedAndLeftAlone(String content) throws IOException {
    Path file = window.open(GLIDER);
    bookmarks().add("First");
    window.settle();
    Files.writeString(storedFile(), content);

    window.opening.open(file);
    bookmarks().add("Second");

    assertThat(names()).containsExactly("Second");
    assertThat(window.lastNotice())
        .matches("Bookmarks cannot be kept: .*(damaged|later version).*");
    assertThat(Files.readString(storedFile())).isEqualTo(content);
  }

  @Test
  void aNameMustBeThereAndBeNew() {
    bookmarks().add(bookmarks().unusedName());

    assertThat(bookmarks().unusedName()).isEqualTo("Place 2");
    assertThatThrownBy(() -> bookmarks().add(" Place 1 ")).hasMessageContaining("already");
    assertThatThrownBy(() -> bookmarks().add("  ")).hasMessageContaining("1 to 80");
  }
}
