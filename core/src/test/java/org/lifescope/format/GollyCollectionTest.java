package org.lifescope.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.testing.Golly;
import org.lifescope.testing.Needs;
import org.lifescope.testing.States;

/** Every pattern that Debian's golly package installs, zipped ones too, against bgolly. */
class GollyCollectionTest {
  private static final int GENERATIONS = 100;
  private static final Path PATTERNS = Golly.HOME.resolve("Patterns");

  // A file's kind is told here from its text, without the code under test.
  private static final Pattern RULE =
      Pattern.compile("(?m)^(?:x.*?rule *= *|#R |#GOLLY |#RULE (?![01],))(\\S+?),?(?:\\s|$)");
  private static final Pattern TWO_STATE =
      Pattern.compile("(?i)([bs]\\d[-\\w]*(/[bs][-\\w]*)?|\\d*/\\d*|w\\d+)(:.*)?");

  private static final Map<Kind, Integer> COUNTS = new EnumMap<>(Kind.class);

  @TempDir Path folder;

  private enum Kind {
    TWO_STATE,
    HISTORY,
    MORE_STATES,
    LARGER_THAN_LIFE
  }

  /** A file, or an entry in a zip. */
  record Source(Path file, String entry) {
    PatternFile read(boolean keepsMarkings) throws IOException {
      ReadOptions options =
          ReadOptions.DEFAULT
              .withMarkings(keepsMarkings)
              .withRules(RuleSearch.in(List.of(Golly.HOME.resolve("Rules"))));
      return PatternFiles.read(file, entry.isEmpty() ? options : options.withEntry(entry));
    }

    /** Copies the rule files of a zip to where bgolly will find them. */
    void unpackRulesTo(Path folder) throws IOException {
      if (!entry.isEmpty()) {
        try (FileSystem zip = FileSystems.newFileSystem(file);
            DirectoryStream<Path> rules = Files.newDirectoryStream(zip.getPath("/"), "*.rule")) {
          for (Path rule : rules) {
            Files.copy(rule, folder.resolve(rule.getFileName().toString()));
          }
        }
      }
    }

    String text() throws IOException {
      if (!entry.isEmpty()) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
          return text(zip.getInputStream(zip.getEntry(entry)).readAllBytes());
        }
      }
      return text(Files.readAllBytes(file));
    }

    private static String text(byte[] bytes) throws IOException {
      InputStream raw = new ByteArrayInputStream(bytes);
      try (InputStream in = bytes[0] == 0x1f ? new GZIPInputStream(raw) : raw) {
        return new String(in.readAllBytes(), ISO_8859_1);
      }
    }
  }

  @BeforeAll
  static void needsThePackage() {
    Needs.that(Files.isDirectory(PATTERNS), "Debian's golly package is not installed");
  }

  static List<Source> sources() throws IOException {
    List<Source> sources = new ArrayList<>();
    try (Stream<Path> files = Files.walk(PATTERNS)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        if (file.toString().endsWith(".zip")) {
          try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
              if (entry.getName().matches("(?!__MACOSX).*\\.(rle|mc)(\\.gz)?")) {
                sources.add(new Source(file, entry.getName()));
              }
            }
          }
        } else if (!file.toString().matches(".*\\.(lua|py)")) {
          sources.add(new Source(file, ""));
        }
      }
    }
    return sources;
  }

  @ParameterizedTest
  @MethodSource("sources")
  void runsAsInGollyUnlessItIsLargerThanLife(Source source) throws IOException {
    String text = source.text();
    Matcher stated = RULE.matcher(text);
    String rule = stated.find() ? stated.group(1) : "B3/S23";
    if (TWO_STATE.matcher(rule).matches()) {
      assertRunsAsInGolly(source.read(false), text);
      COUNTS.merge(Kind.TWO_STATE, 1, Integer::sum);
    } else if (rule.startsWith("LifeHistory")) {
      PatternFile file = source.read(false);
      assertThat(file.isLossy()).isTrue();
      assertRunsAsInGolly(file, withLiveStatesOnly(text));
      assertStatesAsInGolly(source, "RuleLoader");
      COUNTS.merge(Kind.HISTORY, 1, Integer::sum);
    } else if (rule.matches("R\\d+,.*")) {
      assertThatThrownBy(() -> source.read(true))
          .isInstanceOf(FormatException.class)
          .hasMessageContainingAll("cannot run the rule \"" + rule, "Larger than Life");
      COUNTS.merge(Kind.LARGER_THAN_LIFE, 1, Integer::sum);
    } else {
      boolean isVonNeumann = rule.matches("(?i)(mod)?JvN.*|Nobili32.*|Hutton32.*");
      assertStatesAsInGolly(
          source, isVonNeumann ? "JvN" : rule.contains("/") ? "Generations" : "RuleLoader");
      COUNTS.merge(Kind.MORE_STATES, 1, Integer::sum);
    }
  }

  private void assertStatesAsInGolly(Source source, String algorithm) throws IOException {
    source.unpackRulesTo(folder);
    Golly golly =
        new Golly(
            algorithm, Files.writeString(folder.resolve("pattern"), source.text(), ISO_8859_1));
    try (Engine engine = Engine.create()) {
      Universe end = engine.advance(source.read(true).universe(), GENERATIONS);
      assertThat(end.pattern()).isEqualTo(States.toPattern(golly.statesAt(end.generation())));
    }
  }

  @AfterAll
  static void showCounts() {
    System.out.println("Golly's collection: " + COUNTS);
  }

  private void assertRunsAsInGolly(PatternFile file, String text) throws IOException {
    Universe start = file.universe();
    Golly golly =
        new Golly(
            file.format() == Format.MACROCELL ? "HashLife" : "QuickLife",
            Files.writeString(folder.resolve("pattern"), text, ISO_8859_1));
    Golly.Figures expected =
        start.rule().grid().isBounded()
            ? golly.figuresAfter(GENERATIONS, 1)
            : golly.figuresAfter(1, GENERATIONS);
    try (Engine engine = Engine.create()) {
      Universe end = engine.advance(start, GENERATIONS);
      BigInteger population = end.pattern().population();
      assertThat(new Golly.Figures(end.generation(), population, end.pattern().bounds()))
          .isEqualTo(expected);
      // The box fixes the position, which Golly's RLE does not hold.
      Path saved =
          golly.saveAt(
              end.generation(),
              folder.resolve(file.format() == Format.MACROCELL ? "out.mc" : "out.rle"));
      var cells = PatternFiles.read(saved).universe().pattern();
      Box box = cells.bounds();
      assertThat(
              cells.translate(
                  expected.bounds().left().subtract(box.left()),
                  expected.bounds().top().subtract(box.top())))
          .isEqualTo(end.pattern());
    }
  }

  /** Rewrites a LifeHistory RLE as a Life one. */
  private static String withLiveStatesOnly(String rle) {
    int cells = rle.indexOf('\n', rle.indexOf("rule = LifeHistory"));
    return rle.substring(0, cells).replace("LifeHistory", "B3/S23")
        + rle.substring(cells).replaceAll("[ACE]", "o").replaceAll("[.BDF]", "b");
  }
}
