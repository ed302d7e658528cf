package org.lifescope.script.comments;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.format.Format;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.script.Annotation;
import org.lifescope.script.Fraction;
import org.lifescope.script.Modifier;
import org.lifescope.script.PlanePoint;
import org.lifescope.script.Scene;
import org.lifescope.script.Script;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Stop;
import org.lifescope.script.Stop.Manner;
import org.lifescope.script.Style;
import org.lifescope.script.Style.ModifierValue;
import org.lifescope.script.Viewpoint;
import org.lifescope.script.Zoom;
import org.lifescope.testing.Cell;
import org.lifescope.testing.SmallLife;

class ScriptRoundTripTest {
  private static final List<String> PIECES =
      List.of(
          "a", "Word", " ", " ", "\"", "]]", "[[", "#", "#N", "##", "\\", "n", "{", "\t", "é生🚀",
          "\u00a0", "\u2003", "\u2028", "T 5", "x = 1", "!", "-", "[code]");

  @TempDir Path folder;
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(strings = {".rle", ".mc", ".mc.gz", ".cells", ".lif"})
  void randomScriptsComeBackTheSame(String extension) throws IOException {
    Path file = folder.resolve("pattern" + extension);
    for (int i = 0; i < 60; i++) {
      Script script =
          new Script(
              Scene.of(view(), text()),
              some(this::annotation),
              some(this::stop),
              some(() -> Scene.of(view(), text())),
              List.of());
      Universe universe =
          Universe.of(
                  Cell.patternOf(
                      Cell.soup(
                          random,
                          random.nextInt(99) - 50,
                          random.nextInt(99) - 50,
                          1 + random.nextInt(30),
                          9)))
              .withRule(Rule.parse(i % 5 == 0 ? "B3/S23:T200,200" : "Life"));
      Scripts.read("#C Prose.\n" + Scripts.CELLS).with(script).write(universe, file);
      PatternFile read = PatternFiles.read(file);
      ScriptedDescription about = ScriptedDescription.of(read);
      assertThat(about.script()).isEqualTo(script);
      assertThat(about.notice()).isEmpty();
      assertThat(about.prose().comments()).containsExactly("Prose.");
      assertThat(read.universe()).isEqualTo(universe);
    }
  }

  @Test
  void typedTextComesBackUnchangedOrIsRefused() throws IOException {
    int kept = 0;
    for (int i = 0; i < 3000; i++) {
      List<String> lines = List.of(words().strip() + "x", "y" + words().strip());
      ScriptText text;
      try {
        text = ScriptText.of(lines);
      } catch (IllegalArgumentException refusal) {
        assertThat(refusal).hasMessageStartingWith("The text cannot hold");
        continue;
      }
      Script script = Script.NONE.withPointsOfInterest(List.of(Scene.of(Viewpoint.NONE, text)));
      Universe block = Universe.of(SmallLife.BLOCK);
      String file =
          PatternFiles.toRle(
              block, ScriptedDescription.NONE.with(script).forWriting(block, Format.RLE));
      assertThat(
              Scripts.read(file)
                  .script()
                  .pointsOfInterest()
                  .get(0)
                  .caption()
                  .lines(letter -> "filled in"))
          .isEqualTo(lines);
      kept++;
    }
    assertThat(kept).isBetween(500, 2500);
  }

  @Test
  void lifeViewerIsGivenOnlyWhatItCanExpress() {
    Viewpoint near = new Viewpoint(BigDecimal.ONE, BigDecimal.TEN, Zoom.near(3));
    Stop first =
        new Stop(
            near, BigInteger.ZERO, 0, 2, ScriptText.of(List.of("One #1")), Set.of(), List.of());
    Stop second =
        first
            .at(near, BigInteger.valueOf(90))
            .reachedIn(3, Manner.linear())
            .staying(0, ScriptText.NONE);
    Stop third =
        second
            .at(
                new Viewpoint(BigDecimal.ONE, BigDecimal.TEN, Zoom.near(-10)),
                BigInteger.TEN.pow(12))
            .reachedIn(4, Set.of(Manner.GEOMETRIC));
    assertThat(
            ScriptedDescription.NONE
                .with(Script.NONE.withStops(List.of(first, second, third)))
                .description()
                .comments())
        .containsExactly(
            "[[ X 1 Y 10 ZOOM 8 ]]",
            "[[ PAUSE 2 \"One ##1\" ]]",
            "[[ T 90 GPS 30 LINEAR ALL X 1 Y 10 ZOOM 8 ]]",
            "[[ PAUSE 4 BEZIER ALL X 1 Y 10 ZOOM 1/32 ]] [[lifescope GENERATION 1000000000000 GEOMETRIC ZOOM 1/1024 ]]");
  }

  private Annotation annotation() {
    boolean isLabel = random.nextBoolean();
    Style style = Style.DEFAULT.withColour(random.nextBoolean() ? null : random.nextInt(1 << 24));
    style =
        maybe(
            style,
            Modifier.SIZE,
            isLabel
                ? new ModifierValue(
                    List.of(Fraction.of(20 + random.nextInt(50))), random.nextBoolean())
                : ModifierValue.of(Fraction.of(3), Fraction.of(0.25)));
    style =
        maybe(style, Modifier.ALPHA, ModifierValue.of(Fraction.of(random.nextInt(100) / 100.0)));
    style =
        maybe(
            style,
            Modifier.T,
            ModifierValue.of(
                Fraction.of(random.nextInt(50)),
                Fraction.of(100),
                Fraction.of(random.nextInt(20))));
    style = maybe(style, Modifier.ANGLE, ModifierValue.of(Fraction.of(1 + random.nextInt(359))));
    style =
        maybe(
            style,
            Modifier.ZOOMRANGE,
            ModifierValue.of(Fraction.of(-4), Fraction.of(1 + random.nextInt(64))));
    style =
        maybe(
            style,
            Modifier.TRACK,
            ModifierValue.of(Fraction.parse("-1/12"), Fraction.of(random.nextInt(3))));
    style = maybe(style, Modifier.VIEWDIST, ModifierValue.of(Fraction.of(random.nextInt(99))));
    return new Annotation(
        point(),
        isLabel ? null : point(),
        isLabel ? text() : ScriptText.NONE,
        zoom(),
        random.nextBoolean(),
        style,
        List.of());
  }

  private Style maybe(Style style, Modifier modifier, ModifierValue value) {
    return random.nextInt(3) == 0 ? style.with(modifier, value) : style;
  }

  private Stop stop() {
    Set<Manner> manners =
        Stream.of(Manner.values())
            .filter(manner -> random.nextInt(3) == 0)
            .collect(Collectors.toSet());
    return new Stop(
        view(),
        magnitude(),
        random.nextInt(50) / 10.0,
        random.nextInt(3) / 2.0,
        text(),
        manners,
        List.of());
  }

  private Viewpoint view() {
    PlanePoint centre = point();
    return new Viewpoint(centre.x(), centre.y(), zoom());
  }

  private PlanePoint point() {
    return new PlanePoint(
        new BigDecimal(magnitude(), random.nextInt(3)).negate(), new BigDecimal(magnitude()));
  }

  private BigInteger magnitude() {
    return new BigInteger(
        List.of(6, 9, 9, 12, 12, 31, 33, 100, 23_999).get(random.nextInt(9)), random);
  }

  private Zoom zoom() {
    return Zoom.near(
        10 - List.of(12, 12, 30, 200, 24_000).get(random.nextInt(5)) * random.nextInt(17) / 16.0);
  }

  private ScriptText text() {
    return ScriptText.of(
        List.of("", "Gun\nand eater", "say \"hi\"", "#N ]] [[ T 5", "# ".repeat(499))
            .get(random.nextInt(5))
            .lines()
            .toList());
  }

  private String words() {
    return String.join("", some(() -> PIECES.get(random.nextInt(PIECES.size()))));
  }

  private <T> List<T> some(Supplier<T> items) {
    return Stream.generate(items).limit(random.nextInt(6)).toList();
  }
}
