package org.lifescope.format;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.engine.Engine;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.rule.RuleFile;
import org.lifescope.testing.RandomAutomaton;
import org.lifescope.testing.States;

/** Where a pattern's rule file is found, and that it stays with the pattern. */
class RuleSearchTest {
  private static final String PATTERN = "x = 2, y = 1, rule = Foo\nAB!\n";

  @TempDir Path folder;

  /** The copies of the rule are told apart by their numbers of states. */
  private static String rule(int states) {
    return "@RULE Foo\n\nIt’s like `this` ~~~~\n@TABLE\nn_states:"
        + states
        + "\nneighborhood:vonNeumann\nsymmetries:none\n#P 1 2\n0,1,0,0,0,"
        + (states - 1)
        + "\n";
  }

  @Test
  void placesAreSearchedInOrder() throws IOException {
    Path second = write("second/Foo.rule", rule(3)).getParent();
    ReadOptions options =
        ReadOptions.DEFAULT.withRules(RuleSearch.in(List.of(folder.resolve("first"), second)));
    Path file = write("pattern.rle", PATTERN);
    assertThat(statesOf(file, options)).isEqualTo(3);
    write("first/Foo.rule", "@RULE Foo\n@COLORS\n1 2 3 4");
    assertThat(statesOf(file, options)).isEqualTo(3);
    write("first/Foo.rule", rule(4));
    assertThat(statesOf(file, options)).isEqualTo(4);
    write("Foo.rule", rule(5));
    assertThat(statesOf(file, options)).isEqualTo(5);
    assertThat(statesOf(zip("p.rle", PATTERN, "deep/er/Foo.rule", rule(6)), options)).isEqualTo(6);
    assertThat(statesOf(zip("p.rle", PATTERN + rule(7), "Foo.rule", rule(6)), options))
        .isEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s%s",
        "%s\n\nThe rule:\n%s",
        "[code]%s[/code]\nand\n[code]%s[/code]\nEnjoy!",
        "```\n%s```\n```\n%s```\nThanks",
        "%s@RULE Other\n@TABLE\nbroken\n%s",
        "My rule:\n[code]%2$s[/code]\n[code]%1$s[/code]",
        "%2$s\n%1$s",
        "%s%s\nx = 1, y = 1, rule = Foo\nA!"
      })
  void ruleIsFoundInAPost(String post) throws IOException {
    String text = post.formatted(PATTERN, rule(3));
    for (String form :
        List.of(text, text.replace("\n", "\r\n"), "> " + text.replace("\n", "\n> "))) {
      Universe universe = PatternFiles.parse(form, "post").universe();
      assertThat(universe.pattern().populationByState()).containsOnlyKeys(1, 2);
      assertThat(universe.rule().nextState(new int[] {0, 1, 0, 0, 0, 0, 0, 0, 0}, false))
          .isEqualTo(2);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"#CXRLE Pos=7,9\n", "#P 7 9\n"})
  void aRuleAboveThePatternDoesNotHideItsPosition(String corner) throws IOException {
    for (String post :
        List.of(
            rule(3).replace("#P 1 2\n", "") + corner + PATTERN,
            "See\n@RULE Foo\n" + corner + "x = 2, y = 1\n2o!")) {
      assertThat(PatternFiles.parse(post, "post").universe().pattern().bounds())
          .isEqualTo(Box.of(7, 9, 2, 1));
    }
  }

  @Test
  void aRuleThatIsNotUsedStaysAsComments() throws IOException {
    PatternFile file = PatternFiles.parse("x = 1, y = 1\no!\n@RULE Foo\n@TABLE", "post");
    assertThat(file.description().comments()).containsExactly("@RULE Foo", "@TABLE");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@NOTES\nx = 1, y = 1\nA!\n@COLORS\n1 2 3 4",
        "#CXRLE Pos=1,2\n1,0,0,0,0,2",
        "@NAMES\n1 <b>a</b>&nbsp;b\n2 c[/code]",
        "@NOTES\n```\nkept\n```"
      })
  void aRuleThatLooksLikeAPostIsSavedWhole(String ending) throws IOException {
    Rule rule = Rule.of(RuleFile.parse(rule(3) + ending, "test"));
    Universe universe = Universe.of(Pattern.empty()).withRule(rule);
    PatternFiles.write(universe, Description.NONE, folder.resolve("out.rle"));
    PatternFile read = PatternFiles.read(folder.resolve("out.rle"));
    assertThat(read.universe()).isEqualTo(universe);
    assertThat(read.notices()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Life", "B3_S23", "LifeHistory", "JvN29"})
  void aRuleCannotHaveANameThatAlwaysMeansAnother(String name) throws IOException {
    String text = rule(3).replace("Foo", name);
    assertThatThrownBy(() -> Rule.of(RuleFile.parse(text, "test")))
        .hasMessageContaining("another name");
    assertThat(
            PatternFiles.parse("x = 1, y = 1, rule = " + name + "\nA!\n" + text, "post").notices())
        .anyMatch(notice -> notice.contains("runs under the built-in"));
  }

  @Test
  void aCommentNeverBecomesARule() throws IOException {
    Universe universe = PatternFiles.parse(PATTERN + rule(3), "post").universe();
    Description about =
        new Description("", "", (rule(4) + "#@ @RULE Foo\n@ @RULE Foo").lines().toList());
    for (String name : List.of("out.rle", "out.rle.gz", "out.mc")) {
      PatternFiles.write(universe, about, folder.resolve(name));
      PatternFile read = PatternFiles.read(folder.resolve(name));
      assertThat(read.universe()).isEqualTo(universe);
      assertThat(read.description()).isEqualTo(about);
    }
  }

  @Test
  void aFaultAfterThePatternHasItsLineInThatFile() {
    assertThatThrownBy(() -> PatternFiles.parse(PATTERN + rule(3) + "0,1\n", "post"))
        .hasMessageContaining("post:12: the transition has 2 entries");
  }

  @Test
  void aMissingRuleNamesItselfAndThePlaces() throws IOException {
    ReadOptions options =
        ReadOptions.DEFAULT.withRules(RuleSearch.in(List.of(folder.resolve("mine"))));
    Path file = zip("p.rle", PATTERN);
    assertThatThrownBy(() -> PatternFiles.read(file, options))
        .hasMessageContainingAll(
            "\"Foo\"",
            "after the pattern",
            "in the zip",
            "in " + folder + ",",
            "in " + folder.resolve("mine"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "@RULE Foo\n@TABEL\nn_states:3"})
  void aRuleFileWithoutTransitionsIsNamed(String text) throws IOException {
    Path ruleFile = write("Foo.rule", text);
    assertThatThrownBy(() -> PatternFiles.read(write("p.rle", PATTERN)))
        .hasMessageContaining(ruleFile + " has no @TABLE and no @TREE");
  }

  @Test
  void aNameIsNeverAPath() throws IOException {
    Path outside = write("Foo.rule", rule(3));
    write("inner/sub/Foo.rule", rule(3));
    for (String name :
        List.of("../Foo", "..\\Foo", "sub/Foo", outside.toString().replace(".rule", ""))) {
      Path file = write("inner/p.rle", PATTERN.replace("Foo", name));
      assertThatThrownBy(() -> PatternFiles.read(file))
          .isInstanceOf(FormatException.class)
          .hasMessageContaining("cannot run the rule");
    }
    write("inner/sub_Foo.rule", rule(4));
    assertThat(
            statesOf(write("inner/p.rle", PATTERN.replace("Foo", "sub/Foo")), ReadOptions.DEFAULT))
        .isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({
    "foo, Foo, 3",
    "My Rule 2, My Rule 2, 3",
    "Maze, Maze, 3",
    "B9S9x, B9S9x, 3",
    "FooHistory, FooHistory, 3",
    "Life, Life, 2",
    "B3_S23, B3_S23, 2"
  })
  void aFileWinsOverAnythingButLifeAndANotation(String stated, String file, int states)
      throws IOException {
    write(file + ".rule", rule(3));
    assertThat(
            statesOf(
                write("p.rle", "x = 1, y = 1, rule = " + stated + "\nA!"), ReadOptions.DEFAULT))
        .isEqualTo(states);
  }

  @Test
  void anEditedFileGetsNoStaleResult() throws IOException {
    Path file = write("p.rle", PATTERN);
    try (Engine engine = Engine.create()) {
      for (int state : List.of(2, 1)) {
        write("Foo.rule", rule(3).replace("0,0,0,2", "0,0,0," + state));
        assertThat(engine.advance(PatternFiles.read(file).universe(), 1).pattern().state(ZERO, ONE))
            .isEqualTo(state);
      }
    }
  }

  @Test
  void aCopyThatDiffersFromTheFileIsPointedOut() throws IOException {
    Path file = write("p.rle", PATTERN + rule(3));
    write("Foo.rule", rule(3));
    assertThat(PatternFiles.read(file).notices()).isEmpty();
    Path edited = write("Foo.rule", rule(4));
    assertThat(PatternFiles.read(file).notices())
        .singleElement()
        .asString()
        .endsWith("differs from " + edited);
  }

  @Test
  void aSharedFileGivesTheColoursThatAreMissing() throws IOException {
    write("Foo-1.rule", rule(3) + "@NAMES\n1 own");
    write("Foo-shared.rule", "@RULE Foo-shared\n@NAMES\n1 shared\n@COLORS\n1 0 0 9");
    Rule rule = Rule.parse("Foo-1", RuleSearch.in(List.of(folder)));
    assertThat(rule.nameOf(1) + rule.colourOf(1)).isEqualTo("own9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.rle", "out.rle.gz", "out.mc", "out.mc.gz"})
  void writingThenReadingIsTheIdentity(String name) throws IOException {
    Random random = new Random(name.hashCode());
    List<Rule> rules =
        new ArrayList<>(
            Stream.of("LifeHistory", "B2/S34HSuper:T90,90", "LifeInvestigator", "Hutton32")
                .map(Rule::parse)
                .toList());
    rules.add(Rule.of(RuleFile.parse(rule(3), "rule")));
    for (int states : List.of(2, 3, 24, 25, 49, 256)) {
      rules.add(RandomAutomaton.tree(random, states, random.nextBoolean()).rule());
      rules.add(RandomAutomaton.generations(random, states).rule());
      rules.add(
          RandomAutomaton.table(random, RandomAutomaton.tableKinds().get(random.nextInt(20)))
              .rule());
    }
    for (Rule rule : rules) {
      BigInteger far = rule.grid().isBounded() ? ZERO : new BigInteger(random.nextInt(200), random);
      Pattern cells =
          States.toPattern(States.soup(random, -20, -20, random.nextInt(40), rule.states()))
              .union(Pattern.filled(Box.of(-9, 30, 50, 2)).mapStates(state -> rule.states() - 1));
      Universe universe = new Universe(cells.translate(far, far.negate()), rule, far);
      Description about = new Description("Name", "", List.of("A comment"));
      PatternFiles.write(universe, about, folder.resolve(name));
      PatternFile read =
          PatternFiles.read(folder.resolve(name), ReadOptions.DEFAULT.withMarkings(true));
      assertThat(read.universe()).isEqualTo(universe);
      assertThat(read.description()).isEqualTo(about);
      assertThat(read.notices()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.cells", "out.lif"})
  void aFormatWithoutStatesIsRefusedAndWritesNothing(String name) throws IOException {
    Universe universe = PatternFiles.parse(PATTERN + rule(3), "post").universe();
    assertThatThrownBy(() -> PatternFiles.write(universe, Description.NONE, folder.resolve(name)))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining(".rle");
    assertThat(folder).isEmptyDirectory();
  }

  private static int statesOf(Path file, ReadOptions options) throws IOException {
    return PatternFiles.read(file, options).universe().rule().states();
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path zip(String... namesAndTexts) throws IOException {
    Path file = folder.resolve("pattern.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
        zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
      }
    }
    return file;
  }
}
