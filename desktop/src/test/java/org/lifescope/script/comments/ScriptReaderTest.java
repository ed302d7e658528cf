package org.lifescope.script.comments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.script.Annotation;
import org.lifescope.script.Controls;
import org.lifescope.script.Script;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Stop;
import org.lifescope.script.Stop.Manner;
import org.lifescope.script.Viewpoint;

class ScriptReaderTest {
  @Test
  void blocksCommandsAndStringsMaySpanLinesAndFollowTheCells() {
    Script script =
        Scripts.read(
                "#C[[ ZOOM\n#C {-4} LABEL 1 2 .5 \"two {\n#D words ]] \\nand a \"quote\"\"\n3o! ]] prose GPS 7 [[ GPS 9 ]]")
            .script();
    assertThat(script.openingView().zoom().log2()).isCloseTo(-2, within(1e-12));
    assertThat(script.annotations().get(0).text().lines())
        .containsExactly("two words ]] ", "and a \"quote\"");
    assertThat(script.opening().controls().pace()).isEqualTo(9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"See [[44P49]] and [[ZOOM 4]]", "ZOOM 4 ]]"})
  void aWikiLinkIsNoScript(String comment) {
    ScriptedDescription about = Scripts.read("#C " + comment + "\n3o!");
    assertThat(about.script()).isEqualTo(Script.NONE);
    assertThat(about.notice()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "GPS 20, 20",
    "GPS 150, 120",
    "GPS 100000, 3840",
    "STEP 8, 480",
    "STEP 8 GPS 5, 480",
    "GPS 5 STEP 1, 5",
    "GPS 5 GPS 6, 6"
  })
  void speedsAreLifeViewers(String commands, int pace) {
    assertThat(Scripts.of(commands).script().opening().controls().pace()).isEqualTo(pace);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "THEME X",
        "COLOR GRID 1 2 3",
        "COLOR LABEL Beigeish",
        "TITLE \"no caption\"",
        "ZOOM 0",
        "ZOOM -0.5",
        "ZOOM 1/0",
        "GPS 1.5",
        "X",
        "LABEL 1 2 \"no zoom\"",
        "LABELSIZE 3",
        "LABELALPHA 2",
        "LABELT 10 20 6",
        "LABELANGLE 360",
        "TRACK 9 0",
        "STOP 0",
        "POIT 5",
        "PASTE glider 1 2",
        "zoom 4",
        "LINEAR T",
        "ARROW 1 2 3",
        "PAUSE -1"
      })
  void anUnknownOrWrongCommandIsSkippedWholeAndKept(String wrong) {
    ScriptedDescription about = Scripts.of("Y 7 " + wrong + " AUTOSTART");
    Script script = about.script();
    assertThat(about.notice().orElseThrow()).endsWith(": " + wrong.split(" ", -1)[0]);
    assertThat(script.openingView()).isEqualTo(new Viewpoint(null, BigDecimal.valueOf(7), null));
    assertThat(script.opening().controls())
        .isEqualTo(Scripts.of("AUTOSTART").script().opening().controls());
    assertThat(script.opening().caption().isEmpty()).isTrue();
    assertThat(script.annotations()).isEmpty();
    assertThat(about.with(script).description().comments()).contains("[[ " + wrong + " ]]");
  }

  @Test
  void modifiersHoldForLaterAnnotationsOfTheirKind() {
    List<Annotation> all =
        Scripts.of(
                "LABEL 0 0 1 \"a\" COLOUR LABEL DarkGrey COLOR ARROW #102030 LABEL 0 0 1 \"b\" ARROW 0 0 1 1 1 COLOR LABEL 1 2 3 LABEL 0 0 1 \"c\"")
            .script()
            .annotations();
    assertThat(all)
        .extracting(each -> each.style().colour())
        .containsExactly(null, 0xa9a9a9, 0x102030, 0x010203);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 3, 0, 0, 1",
    "'', 1, 0, 0, 0",
    "'', 1.5, 0, 0, 0.5",
    "'', 4.5, 0, 0, 0.5",
    "'', 5.1, 0, 0, 0",
    "LABELALPHA .75, 3, 0, 0, 0.75",
    "LABELZOOMRANGE -4 64, -1, 0, 0, 0.5",
    "LABELT 10 20 0, 3, 9, 0, 0",
    "LABELT 10 20 0, 3, 20, 0, 1",
    "LABELT 10 20 3, 3, 11, 0, 0.5",
    "LABELT 10 20 3 LABELT ALL, 3, 99, 0, 1",
    "LABELVIEWDIST 20, 3, 0, 15, 1",
    "LABELVIEWDIST 20, 3, 0, 21, 0"
  })
  void aLabelFadesWithZoomTimeAndDistance(
      String modifiers, double scaleLog2, int generation, double distance, double opacity) {
    Annotation label = Scripts.of(modifiers + " LABEL 0 0 8 \"a\"").script().annotations().get(0);
    assertThat(label.opacity(scaleLog2, BigInteger.valueOf(generation), distance))
        .isCloseTo(opacity, within(1e-9));
  }

  @Test
  void labelsTravelWithTheCameraUnlessFixedAndByThemselvesFromTheirFirstGeneration() {
    Script script =
        Scripts.of(
                "TRACK -1/3 0 LABEL 0 0 1 \"a\" LABELT 60 9999999999999 0 LABELTRACK 0 1/4 LABEL 0 0 1 FIXED \"b\"")
            .script();
    assertThat(script.annotations())
        .extracting(each -> each.movedBy(BigInteger.valueOf(3_000_000_000_000L), script.track()))
        .containsExactly(Scripts.point(-1e12, 0), Scripts.point(0, 7.5e11 - 15));
  }

  @Test
  void theCommandsAfterAWaypointSayWhereItEnds() {
    List<Stop> stops =
        Scripts.of(
                "T 0 X 1 Y 2 ZOOM 4 GPS 10 T 20 X 5 \"first\" PAUSE 3 Z 8 LINEAR X T 500 STEP 4 T 400 T 560 GPS 30 AUTOFIT STOP 600")
            .script()
            .stops();
    assertThat(stops)
        .extracting(
            stop ->
                stop.generation()
                    + " "
                    + stop.seconds()
                    + " "
                    + stop.view().x()
                    + " "
                    + stop.view().y()
                    + " "
                    + stop.view().zoom()
                    + " "
                    + stop.caption().written())
        .containsExactly(
            "0 0.0 1 2 4 ",
            "20 2.0 5 2 4 first",
            "20 3.0 5 2 8 ",
            "500 2.0 5 2 8 ",
            "560 2.0 5 2 8 ");
    assertThat(stops.get(4).manners()).containsExactlyInAnyOrder(Manner.LINEAR_X, Manner.AUTO_FIT);
  }

  @Test
  void trackingIsRefusedBesideWaypoints() {
    ScriptedDescription about = Scripts.of("TRACK 1 0 T 10");
    assertThat(about.script().track()).isNull();
    assertThat(about.notice().orElseThrow()).contains("TRACK");
  }

  @Test
  void aPointOfInterestOwnsWhatFollows() {
    Script script =
        Scripts.of(
                "LOOP 9 POIADDLABELS LABEL 3 4 2 \"label\" POI X 1 \"one\" POI INITIAL Z 2 POIT 30 POIPLAY STOP 40 POITRANS 30")
            .script();
    assertThat(script.placesToVisit())
        .extracting(scene -> scene.caption().written())
        .containsExactly("one", "", "label");
    assertThat(script.pointsOfInterest().get(1).controls())
        .isEqualTo(
            new Controls(
                null,
                true,
                null,
                null,
                BigInteger.valueOf(40),
                null,
                BigInteger.valueOf(30),
                null,
                0.5,
                true,
                false));
    assertThat(script.opening().controls().loop()).isEqualTo(9);
    assertThat(script.opening().controls().stop()).isNull();
  }

  @Test
  void editingTheScriptLeavesTheProseAroundIt() {
    ScriptedDescription about =
        Scripts.read("#C Before [[ STARS\n#C ZOOM 2 ]] after\n#C\n#C [[ GRID ]]\n#C Last\n3o!");
    assertThat(about.with(about.script()).description().comments())
        .containsExactly("Before  after", "", "Last", "[[ STARS ]]", "[[ GRID ]]", "[[ ZOOM 2 ]]");
  }

  @Test
  void proseInBracketsAndAfterAnOpenBlockSurvivesAnEdit() {
    ScriptedDescription about =
        Scripts.read(
            "#C See [[ the wiki ]] on it\n#C [[ ZOOM 2\n#C X 1\n#C By John \"JHC\" Conway {1970}.\n#C\n#C A  stray [[ here\n#C The end.\n3o!");
    assertThat(about.with(about.script()).description().comments())
        .containsExactly(
            "See [[ the wiki ]] on it",
            "By John \"JHC\" Conway {1970}.",
            "",
            "A  stray [[ here ]]",
            "The end.",
            "[[ X 1 ZOOM 2 ]]");
  }

  @Test
  void deletingAStopKeepsItsSkippedCommandsAndTheLastLeavesItsView() {
    ScriptedDescription about = Scripts.of("ZOOM 4 T 10 THEME Blues");
    assertThat(about.with(about.script().withoutStop(1).withoutStop(0)).description().comments())
        .containsExactly("[[ THEME Blues ]]", "[[ ZOOM 4 ]]");
  }

  @Test
  void anEditedTextKeepsOnlyTheValuesThatItHad() {
    assertThat(
            ScriptText.of(List.of("#G of #N!")).withValuesOf(new ScriptText("#G of ##N")).written())
        .isEqualTo("#G of ##N!");
  }

  @Test
  void noBreakSpacesFromAWebPageSeparateWordsToo() {
    String commands = "#C [[ ZOOM 4 LABEL 1 2 4 \"two words\" ]]";
    assertThat(Scripts.read(commands.replace(' ', '\u00a0') + "\n3o!").script())
        .isEqualTo(Scripts.read(commands + "\n3o!").script());
  }
}
