package org.lifescope.script.comments;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.picture.Theme;
import org.lifescope.raster.Camera;
import org.lifescope.script.Script;
import org.lifescope.script.tour.Tour;
import org.lifescope.testing.Mutator;
import org.lifescope.testing.SmallLife;

/**
 * However a script is damaged, it is read, drawn, played and saved without a failure, and means the
 * same afterwards.
 */
class ScriptMutationTest {
  private static final int MUTANTS = Integer.getInteger("mutants", 4_000);
  private static final List<String> SEEDS =
      List.of(
          "[[ AUTOSTART THEME 4 GRID OFF ZOOM -4 X 5 Y -2 GPS 20 STOP 40 LOOP 90 TRACKLOOP 4 -1/4 .25 \"Opening #N\" ]] prose",
          "[[ COLOR LABEL Yellow LABELSIZE 30 FIXED LABELALPHA .75 LABELVIEWDIST 20 LABELZOOMRANGE 1 64 LABELANGLE 330\nLABELT 0 50 5 LABELTRACK 1/2 0 LABEL 1 0 8 FIXED \"Block\\n#G ##\" ]]",
          "[[ COLOUR ARROW 1 2 3 ARROWSIZE 3 .3 ARROWANGLE 20 FIXED ARROW 0 0 9 -3 4 ARROWT ALL ARROW 1 1 2 2 8 FIXED ]]",
          "[[ T 0 X 1 Z 2 PAUSE 2 \"a\" T 60 STEP 4 LINEAR ALL X 90 AUTOFIT T 900 BEZIER ZOOM Z 1/8 ]] [[lifescope SECONDS 3 GEOMETRIC GENERATION 30 ]]",
          "[[ POIADDLABELS POITRANS 20 POI INITIAL X 1 Y 2 \"One\" POIT 30 POIPLAY POI Z 4 POIRESET POISTOP STOP OFF ]]");
  private static final List<String> SPLINTERS =
      List.of(
          " ",
          "\n",
          "\"",
          " \" ",
          " [[ ",
          " ]] ",
          "{",
          "-",
          "/",
          ".",
          "0",
          " 0 ",
          " 1/0 ",
          "9".repeat(40),
          " " + "9".repeat(400) + " ",
          " 1/" + "9".repeat(400) + " ",
          "\\n",
          "#",
          " T ",
          " T 5 ",
          " PAUSE 0 ",
          " POI ",
          " LABEL ",
          " OFF ",
          " FIXED ",
          " COLOR ",
          " THEME ",
          " X ",
          " GENERATION 5 ",
          " GRID ");

  private final Universe glider = Universe.of(SmallLife.GLIDER);

  @Test
  void everyMutantIsFollowedAsFarAsItCanBe() {
    Mutator mutator = new Mutator(new Random(1), SEEDS, SPLINTERS);
    int noticed = 0;
    for (int i = 0; i < MUTANTS; i++) {
      String text = mutator.next();
      try {
        ScriptedDescription about =
            Scripts.read(PatternFiles.toRle(glider, new Description("", "", List.of(text))));
        noticed += about.notice().isPresent() ? 1 : 0;
        show(about);
        assertThat(meaningOf(about.startingAt(glider).script()))
            .isEqualTo(meaningOf(about.script()));
        assertThat(meaningOf(about.with(about.script()).startingAt(glider).script()))
            .isEqualTo(meaningOf(about.script()));
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("reading " + text, e);
      }
    }
    assertThat(noticed).isBetween(MUTANTS / 10, MUTANTS * 9 / 10);
  }

  private void show(ScriptedDescription about) {
    Camera camera = about.script().openingView().applyTo(Camera.of(24, 16).withScaleLog2(3));
    assertThat(Picture.annotated(about, glider, camera, Theme.named("")).pixels()).hasSize(24 * 16);
    if (!about.script().stops().isEmpty()) {
      Tour tour = new Tour(about.script().stops(), camera);
      for (int part = 0; part <= 5; part++) {
        assertThat(tour.at(tour.seconds() * part / 5).generation().signum()).isNotNegative();
      }
    }
  }

  /** Leaves out the text of the skipped commands, which may be grouped differently. */
  private static List<Object> meaningOf(Script script) {
    return List.of(
        Stream.concat(Stream.of(script.opening()), script.pointsOfInterest().stream())
            .map(scene -> List.of(scene.view(), scene.caption(), scene.controls()))
            .toList(),
        script.annotations().stream()
            .map(
                each ->
                    Arrays.asList(
                        each.point(),
                        each.tip(),
                        each.text(),
                        each.zoom(),
                        each.isFixed(),
                        each.style()))
            .toList(),
        script.stops().stream()
            .map(
                stop ->
                    List.of(
                        stop.view(),
                        stop.generation(),
                        stop.seconds(),
                        stop.staySeconds(),
                        stop.caption(),
                        stop.manners()))
            .toList());
  }
}
