package org.lifescope.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.rule.RuleFile;
import org.lifescope.testing.Mutator;

/** However a file is damaged, reading it ends in a pattern or in a refusal of one clean line. */
class MutationTest {
  private static final int MUTANTS = Integer.getInteger("mutants", 10_000);

  private static final List<String> SPLINTERS =
      List.of(
          "\n",
          "\r",
          " ",
          "$",
          "!",
          "#",
          "=",
          ",",
          ":",
          "/",
          "-",
          "0",
          "9",
          "999999999999",
          "9".repeat(30),
          "`",
          "[code]",
          "[/code]",
          ">",
          "x",
          "y = ",
          "rule = ",
          "History",
          "MAP",
          ":T5,",
          "#P ",
          "#R ",
          "#CXRLE Pos=",
          "[M2]",
          "\0",
          "\u00a0",
          "\u00c4\u00b0",
          "\u00ff",
          "pA",
          "\n@",
          "\n@TREE\n",
          "\n@RULE ",
          "\n#@ ",
          "\nvar ",
          "{",
          "}",
          "\nsymmetries:permute\n",
          "\nn_states:256\n",
          "Super",
          "/256");

  private final Random random = new Random(1);

  @Test
  void everyMutantIsReadOrRefused() throws IOException {
    List<String> seeds = new ArrayList<>(Samples.ALL);
    try (Stream<Path> files = Files.list(CasesTest.FOLDER)) {
      for (Path file : files.sorted().filter(path -> !path.endsWith("expected.tsv")).toList()) {
        seeds.add(Files.readString(file, ISO_8859_1));
      }
    }
    assertMutantsAreReadOrRefused(seeds);
  }

  /** Each rule follows a pattern that names it, and each mutant that is read must also run. */
  @Test
  void everyMutantOfARuleIsReadOrRefused() throws IOException {
    List<String> seeds = new ArrayList<>();
    try (Stream<Path> files = Files.list(StateCasesTest.FOLDER)) {
      for (Path file : files.sorted().filter(path -> !path.endsWith("expected.tsv")).toList()) {
        String name = file.getFileName().toString();
        String pattern =
            name.endsWith(".rule")
                ? "x = 2, y = 1, rule = " + name.replace(".rule", "") + "\nAB!\n"
                : "";
        seeds.add(pattern + Files.readString(file, ISO_8859_1));
      }
    }
    assertMutantsAreReadOrRefused(seeds);
  }

  private void assertMutantsAreReadOrRefused(List<String> seeds) throws IOException {
    int read = 0;
    Mutator mutator = new Mutator(random, seeds, SPLINTERS);
    for (int i = 0; i < MUTANTS; i++) {
      read += isRead(mutator.next()) ? 1 : 0;
    }
    assertThat(read).isBetween(MUTANTS / 10, MUTANTS * 9 / 10);
  }

  private boolean isRead(String text) throws IOException {
    try {
      ReadOptions options = ReadOptions.DEFAULT.withMarkings(random.nextBoolean());
      Universe universe =
          PatternFiles.read(new ByteArrayInputStream(text.getBytes(ISO_8859_1)), "file", options)
              .universe();
      Rule rule = universe.rule();
      assertThat(universe.pattern().highestState()).isLessThan(rule.states());
      assertThat(rule.nextState(random.ints(9, 0, rule.states()).toArray(), false))
          .isBetween(0, rule.states() - 1);
      rule.file()
          .ifPresent(file -> assertThat(RuleFile.parse(file.text(), "again")).isEqualTo(file));
      return true;
    } catch (FormatException e) {
      assertThat(e.getMessage())
          .matches("file[^:]*(:\\d+)?: [\\t\\P{Cc}]+")
          .doesNotContain("memory", "Exception");
      return false;
    } catch (RuntimeException e) {
      throw new AssertionError("reading " + text, e);
    }
  }
}
