package org.lifescope.script.comments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.script.comments.Scripts.point;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.format.Format;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.format.RuleSearch;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.script.Annotation;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.Script;
import org.lifescope.testing.Golly;
import org.lifescope.testing.Needs;
import org.lifescope.testing.SmallLife;

/**
 * Holds the two systems of coordinates to LifeViewer's, with columns and rows counted from the
 * file's first cell.
 */
class ScriptCoordinatesTest {
  private static final String SCRIPT = "#C [[ LABEL 10 3 8 \"gun\" X 5 Y -2 ]]\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"'', 10, 3, 23, 2", "'#CXRLE Pos=-18,-4', 28, 7, 41, 6", "#P 100 -7, 10, 3, 23, 2"})
  void labelsCountFromThePositionAndTheCameraFromTheMiddle(
      String position, int labelColumn, int labelRow, int cameraColumn, int cameraRow)
      throws IOException {
    for (String text :
        List.of(
            position + "\n" + SCRIPT + Scripts.CELLS,
            SCRIPT + position + "\n" + Scripts.CELLS,
            position + "\n" + Scripts.CELLS + SCRIPT)) {
      assertPlaces(text, point(labelColumn, labelRow), point(cameraColumn, cameraRow));
    }
  }

  @ParameterizedTest
  @CsvSource({"o9b$o!, 5, 1", "3$o!, 0, 2", "2o$5o$o!, 2, 1"})
  void theMiddleIsThatOfTheRowsAsWritten(String rows, int x, int y) {
    assertThat(
            Scripts.centreOf(
                Scripts.read("#C [[ X 0 Y 0 ]]\nx = 50, y = 50\n" + rows).script().openingView()))
        .isEqualTo(point(x, y));
  }

  @ParameterizedTest
  @CsvSource({
    "'x = 36, y = 9', 28, 7, 23, 2",
    "'x = 40, y = 20', 30, 13, 25, 8",
    "'x = 500, y = 9', 60, 7, 55, 2"
  })
  void onABoundedGridBothCountFromItsCentre(
      String size, int labelColumn, int labelRow, int cameraColumn, int cameraRow)
      throws IOException {
    assertPlaces(
        SCRIPT + size + ", rule = B3/S23:T100,60\n35bo8$o!",
        point(labelColumn, labelRow),
        point(cameraColumn, cameraRow));
  }

  /**
   * The labels are on twelve rings, as counted in Golly or in LifeViewer, and Golly heeds only a
   * position at the top.
   */
  @ParameterizedTest
  @CsvSource({"true, 0, 0", "true, -4, 0", "false, -4, 0", "false, 0, 4"})
  void manyLabelsSitOnTheirCellsIfTheProgramsDisagreeOnThePosition(
      boolean isLate, int written, int offCentre) {
    StringBuilder text =
        new StringBuilder((isLate ? "#N Rings\n" : "") + "#CXRLE Pos=-4,0\nx = 0, y = 0\n");
    text.append("3o17b".repeat(12) + "$" + "obo17b".repeat(12) + "$" + "3o17b".repeat(12) + "!\n");
    for (int ring = 0; ring < 12; ring++) {
      text.append("#C [[ LABEL " + (20 * ring + 1 + written) + " 1 8 \"ring\" ]]\n");
    }
    assertThat(Scripts.read(text.toString()).script().annotations().get(0).point())
        .isEqualTo(point(-3 + offCentre, 1));
  }

  @Test
  void savingChangesOnlyTheNumbersThatTheNewFileWouldMisread() throws IOException {
    ScriptedDescription about =
        Scripts.read("#C See [[ X  5 THEME 4 Y -2 LABEL 10 3 8 \"X 5\" ]] this\n" + Scripts.CELLS);
    Universe smaller = Universe.of(Pattern.filled(Box.of(-7, 100, 11, 4)));
    about.write(smaller, folder.resolve("a.rle"));
    assertThat(Files.readAllLines(folder.resolve("a.rle")))
        .startsWith(
            "#CXRLE Pos=-7,100", "#C See [[ X  18 THEME 4 Y 0 LABEL 10 3 8 \"X 5\" ]] this");
    assertThat(about.forWriting(smaller, Format.MACROCELL).comments())
        .containsExactly("See [[ X  23 THEME 4 Y 2 LABEL 10 3 8 \"X 5\" ]] this");
  }

  @ParameterizedTest
  @CsvSource({
    "40, LABELT 60 160 0 LABEL 0 0 1 \"a\" POI POIT 10",
    "50, LABELT 50 150 0 LABEL 0 0 1 \"a\" POI POIT 0",
    "51, LABELT 100 200 0 LABEL 0 0 1 \"a\" POI POIT 50"
  })
  void generationsStayThoseOfThePatternUnlessOneHasPassed(int saved, String expected) {
    Universe later = Universe.of(SmallLife.BLOCK).withGeneration(BigInteger.valueOf(saved));
    ScriptedDescription about = Scripts.of("LABELT 100 200 0 LABEL 0 0 1 \"a\" POI POIT 50");
    assertThat(about.forWriting(later, Format.MACROCELL).comments())
        .containsExactly("[[ " + expected + " ]]");
    assertThat(about.generationMissedBy(later).isPresent()).isEqualTo(saved > 50);
  }

  @Test
  void everyScriptInGollysCollectionIsKeptOnSaving() throws IOException {
    Path patterns = Golly.HOME.resolve("Patterns");
    Needs.that(Files.isDirectory(patterns), "Debian's golly package is not installed");
    int scripts = 0;
    try (Stream<Path> files = Files.walk(patterns)) {
      for (Path path :
          files.filter(each -> each.toString().matches(".*[.](rle|mc|lif|mcl)([.]gz)?")).toList()) {
        List<String> lines = textOf(path).lines().filter(line -> line.contains("[[ ")).toList();
        if (!lines.isEmpty()) {
          scripts++;
          PatternFile file =
              PatternFiles.read(
                  path,
                  ReadOptions.DEFAULT.withRules(
                      RuleSearch.in(List.of(Golly.HOME.resolve("Rules")))));
          Script script = ScriptedDescription.of(file).script();
          ScriptedDescription.of(file).write(file.universe(), folder.resolve("saved.rle"));
          assertThat(script).isNotEqualTo(Script.NONE);
          assertThat(Files.readAllLines(folder.resolve("saved.rle"))).containsAll(lines);
        }
      }
    }
    assertThat(scripts).isPositive();
  }

  private static String textOf(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    return new String(
        bytes[0] == 0x1f
            ? new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes()
            : bytes,
        StandardCharsets.ISO_8859_1);
  }

  @ParameterizedTest
  @CsvSource({
    "LABELTRACK 1/4 .5, 11, 17",
    "TRACK 1/4 .5, 11, 17",
    "LABELTRACK 1 0 LABELT 60 99 0, -19, -3",
    "LABELTRACK 1 0 LABELT 30 99 0, 11, -3"
  })
  void whatTravelsIsSavedWhereItHasGot(String commands, int x, int y) {
    Universe later = Universe.of(SmallLife.BLOCK).withGeneration(BigInteger.valueOf(40));
    Script saved =
        Scripts.of("X 0 Y 0 " + commands + " LABEL 1 -3 8 \"a\"").startingAt(later).script();
    Annotation label = saved.annotations().get(0);
    assertThat(label.point().plus(label.movedBy(BigInteger.ZERO, saved.track())))
        .isEqualTo(point(x, y));
    assertThat(Scripts.centreOf(saved.openingView()))
        .isEqualTo(saved.track() == null ? point(0, 0) : point(10, 20));
  }

  @ParameterizedTest
  @CsvSource({
    "X 4096, false",
    "X 4097, true",
    "MAXGRIDSIZE 14 X 4097, false",
    "ARROW -8192 16383 0 0 1, false",
    "ARROW 0 0 -8193 0 1, true"
  })
  void aPlaceBeyondLifeViewersUniverseIsHiddenFromIt(String commands, boolean isHidden) {
    ScriptedDescription about = Scripts.of(commands);
    assertThat(
            about.with(about.script()).description().comments().toString().contains("[[lifescope"))
        .isEqualTo(isHidden);
  }

  private static void assertPlaces(String text, PlanePoint label, PlanePoint camera)
      throws IOException {
    PatternFile file = PatternFiles.parse(text, "file");
    Script script = ScriptedDescription.of(file).script();
    Box cells = file.universe().pattern().bounds();
    PlanePoint corner = PlanePoint.of(cells.left(), cells.top());
    assertThat(script.annotations().get(0).point().minus(corner)).isEqualTo(label);
    assertThat(Scripts.centreOf(script.openingView()).minus(corner)).isEqualTo(camera);
  }
}
