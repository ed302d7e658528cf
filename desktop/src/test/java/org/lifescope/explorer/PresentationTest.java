package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.R_PENTOMINO;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lifescope.explorer.presenting.FilmExport;
import org.lifescope.explorer.presenting.Presentation;
import org.lifescope.film.FilmLook;
import org.lifescope.film.FilmOptions;
import org.lifescope.format.PatternFiles;
import org.lifescope.library.Library;
import org.lifescope.picture.Theme;
import org.lifescope.raster.Camera;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.Script;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Viewpoint;
import org.lifescope.settings.Setting;
import org.lifescope.testing.Cell;
import org.lifescope.testing.SmallLife;

class PresentationTest extends HeadlessWindowTest {
  @Test
  void aFileOpensAtItsViewAndSpeedAndPlaysToItsStop() throws IOException {
    window.open(
        "#C [[ X 20 Y -7 ZOOM 4 STEP 8 STOP 100 AUTOSTART GRID OFF STARS THEME 4 ]]\n"
            + R_PENTOMINO);
    window.explorer.view().resize(500, 400);
    assertThat(window.universe().generation()).isEqualTo(100);
    assertThat(window.explorer.state().speed().step()).isEqualTo(8);
    assertThat(window.explorer.view().camera())
        .isEqualTo(Camera.of(500, 400).translated(big(21), big(-6)).withScaleLog2(2));
    assertThat(presentation().showsGridLines()).isFalse();
    assertThat(window.notices)
        .singleElement()
        .satisfies(notice -> assertThat(notice.text()).contains("STARS, THEME"));
    window.playback.play();
    window.until(() -> window.explorer.state().present().generation().intValue() > 100);
  }

  @Test
  void aLoopStartsAgainAndTheCameraTracks() throws IOException {
    window.open("#C [[ X 0 Y 0 ZOOM 8 TRACK 1/4 .25 STEP 3 LOOP 8 ]]\n" + GLIDER);
    window.playback.play();
    window.until(
        () -> {
          double generation = window.explorer.state().present().generation().doubleValue();
          assertThat(generation).isIn(0.0, 3.0, 6.0, 8.0);
          assertThat(PlanePoint.centreOf(window.explorer.view().camera()).x().doubleValue())
              .isEqualTo(1 + generation / 4);
          return window.notices.stream().anyMatch(notice -> notice.text().contains("loop"));
        });
  }

  @Test
  void pointsOfInterestAreVisitedInTurn() throws IOException {
    window.open(
        "#C [[ POITRANS 0 POI X 100 Y 0 Z 2 POIT 40 \"Later\" POI INITIAL X -50 Y 0 Z 4 ]]\n"
            + GLIDER);
    assertThat(centreX()).isEqualTo(-49);
    presentation().scenes().visitNext(1);
    assertThat(window.universe().generation()).isEqualTo(40);
    assertThat(centreX()).isEqualTo(101);
    assertThat(presentation().figures())
        .singleElement()
        .extracting("lines")
        .isEqualTo(List.of("Later"));
  }

  @Test
  void labelsAndArrowsAreAddedMovedAndUndoneFarAway() throws IOException {
    Path file = window.open(GLIDER);
    BigInteger far = BigInteger.ONE.shiftLeft(200);
    window.explorer.view().jumpTo(Camera.of(1, 1).translated(far, far).withScaleLog2(3));
    presentation()
        .annotator()
        .onClick(
            label ->
                presentation()
                    .editor()
                    .put(label, label.with(ScriptText.of(List.of("Here")), label.style())));
    window.explorer.pointer().setTool(Tool.LABEL);
    drag(404, 304, 404, 304);
    drag(404, 304, 420, 280);
    drag(100, 100, 180, 100);
    drag(180, 100, 180, 140);
    List<String> all = List.of("2 -3", "-38 -25 -28 -20");
    assertThat(places(far)).isEqualTo(all);
    window.editor.undo();
    assertThat(places(far)).containsExactly("2 -3", "-38 -25 -28 -25");
    window.editor.undo();
    window.editor.undo();
    assertThat(places(far)).containsExactly("0 0");
    window.editor.undo();
    assertThat(window.settle().unsaved()).isFalse();
    IntStream.range(0, 4).forEach(i -> window.editor.redo());
    assertThat(window.settle().unsaved()).isTrue();
    window.saving.save();
    window.opening.open(file);
    assertThat(places(far)).isEqualTo(all);
  }

  @Test
  void aTourIsBuiltReorderedPlayedAndSavedFromItsStart() throws IOException {
    Path file = window.open(R_PENTOMINO);
    for (int generation : new int[] {10, 90, 50}) {
      window.playback.goTo(big(generation));
      window.lookAt(generation, 0, 2);
      presentation()
          .editor()
          .addStop(
              presentation()
                  .editor()
                  .suggestedStop()
                  .reachedIn(0.05, Set.of())
                  .staying(0, ScriptText.NONE));
    }
    presentation().editor().swapStops(1);
    window.settle();
    presentation().tour().playOrPause();
    window.until(() -> !presentation().tour().isPlaying());
    assertThat(window.cells())
        .isEqualTo(SmallLife.after(Cell.setOf(Cell.picture(".OO", "OO", ".O")), 90));
    assertThat(centreX()).isEqualTo(90);
    window.saving.save();
    window.answer("Generation 10");
    assertThat(window.settle().unsaved()).isFalse();
    window.opening.open(file);
    assertThat(window.universe().generation()).isEqualTo(10);
    presentation().tour().goToStop(1);
    assertThat(window.universe().generation()).isEqualTo(50);
    assertThat(centreX()).isEqualTo(50);
  }

  @Test
  void movingTheCameraPausesTheTour() {
    window.opening.open(Library.guidedTour());
    window.until(() -> presentation().tour().seconds() > 0);
    window.explorer.view().pan(5, 0);
    window.until(() -> presentation().tour().moment() == null);
    assertThat(presentation().tour().isPlaying()).isFalse();
    assertThat(window.notices).isEmpty();
  }

  @Test
  void theGuidedTourEndsWithItsGunAtWork() {
    window.opening.open(Library.guidedTour());
    window.until(() -> presentation().tour().isPlaying());
    presentation().tour().goToStop(script().stops().size() - 1);
    assertThat(window.universe().generation()).isEqualTo(BigInteger.ONE.shiftLeft(100));
    assertThat(window.universe().pattern().population().doubleValue())
        .isCloseTo(Math.pow(2, 100) / 6, within(1e20));
  }

  @Test
  void bookmarksAreKeptInTheFileOnceAndSurviveACrash() throws IOException {
    window.open("#C [[ LABEL 1 1 8 \"Glider\" ]]\n" + GLIDER);
    window.lookAt(500, -3, 1);
    window.explorer.bookmarks().add("Far #1");
    presentation().editor().keepInFile(window.explorer.bookmarks().all());
    presentation().editor().keepInFile(window.explorer.bookmarks().all());
    window.settle();
    Script before = script();
    assertThat(before.pointsOfInterest())
        .singleElement()
        .extracting(point -> point.caption().inOneLine())
        .isEqualTo("Far #1");
    window.close();
    window = new HeadlessWindow(folder);
    window.answer("Recover");
    assertThat(script()).isEqualTo(before);
  }

  @Test
  void labelsAreFoundByTheirWordsAndCanBeHidden() throws IOException {
    window.open(
        "#C [[ LABEL 900 0 8 \"Long boat\" LABEL 700 0 8 \"Boat\\n[1970]\" LABEL 0 0 8 \"Ship\" ]]\n"
            + GLIDER);
    assertThat(presentation().searchLabels(" BOAT"))
        .extracting(label -> label.text().inOneLine())
        .containsExactly("Boat [1970]", "Long boat");
    presentation().goTo(presentation().searchLabels("1970 boat").get(0));
    assertThat(centreX()).isEqualTo(700);
    assertThat(presentation().figures()).hasSize(1);
    window.explorer.settings().set(Setting.LABELS, false);
    assertThat(presentation().figures()).isEmpty();
  }

  @Test
  void aFilmIsExportedInTheBackgroundAndCanBeStopped() throws IOException {
    window.open(GLIDER);
    Path films = Files.createDirectory(folder.resolve("films"));
    FilmExport export = window.explorer.filmExport();
    export.start(options(null), films.resolve("a.gif"));
    assertThat(window.lastNotice()).startsWith("Exported 4 frames");
    byte[] first = Files.readAllBytes(films.resolve("a.gif"));
    export.start(options(FilmOptions.MAX_FRAMES), films.resolve("a.gif"));
    window.until(() -> export.job().share() > 0);
    export.stop();
    assertThat(window.lastNotice()).startsWith("Stopped");
    assertThat(films.resolve("a.gif")).hasBinaryContent(first);
    assertThat(films.toFile().list()).hasSize(1);
  }

  private FilmOptions options(Integer frames) {
    return new FilmOptions(
        200,
        200,
        FilmLook.of(Theme.named("")),
        BigInteger.ZERO,
        null,
        frames,
        null,
        Viewpoint.NONE,
        false);
  }

  private void drag(int fromX, int fromY, int toX, int toY) {
    Pointer pointer = window.explorer.pointer();
    pointer.press(fromX, fromY, false);
    pointer.move((fromX + toX) / 2.0, (fromY + toY) / 2.0);
    pointer.release(toX, toY);
    window.settle();
  }

  private List<String> places(BigInteger origin) {
    window.settle();
    return script().annotations().stream()
        .map(
            each ->
                Stream.concat(Stream.of(each.point()), Stream.ofNullable(each.tip()))
                    .map(point -> point.minus(PlanePoint.of(origin, origin)))
                    .map(point -> point.x() + " " + point.y())
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  private int centreX() {
    window.settle();
    return window.explorer.view().camera().cellX(400).intValue();
  }

  private Script script() {
    return window.explorer.state().document().script();
  }

  private Presentation presentation() {
    return window.explorer.presentation();
  }

  @Test
  void aStopThatLeavesItsPlaceOpenKeepsItWhenAnEarlierOneIsMoved() throws IOException {
    Path file = window.open("#C [[ T 100 ZOOM 4 ]]\n" + GLIDER);
    window.lookAt(500, 500, 2);
    presentation().editor().changeStop(0, presentation().editor().here(script().stops().get(0)));
    window.saving.save();
    window.opening.open(file);
    assertThat(centreX()).isEqualTo(500);
    presentation().tour().goToStop(1);
    assertThat(centreX()).isEqualTo(1);
  }

  @Test
  void theDefaultAnswersCloseATourWithLaterEdits() throws IOException {
    Path file = window.open("#C [[ T 80 ]]\n" + GLIDER);
    window.playback.goTo(big(80));
    window.settle();
    window.toggle(-9, -9);
    AtomicBoolean closed = new AtomicBoolean();
    window.saving.requestClose(() -> closed.set(true));
    window.answer("Save");
    window.answer(window.questions.element().answers().get(0).label());
    assertThat(closed).isTrue();
    assertThat(PatternFiles.read(file).universe().pattern().population()).isEqualTo(6);
  }
}
