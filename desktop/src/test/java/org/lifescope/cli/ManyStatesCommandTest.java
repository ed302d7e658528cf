package org.lifescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The subcommands on patterns of many states. */
class ManyStatesCommandTest {
  private static final Path CASES = Path.of("../core/src/test/resources/multistate");
  private static final String MARKED = "x = 4, y = 1, rule = LifeHistory\nABCD!";

  @TempDir Path folder;

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(
      files = "../core/src/test/resources/multistate/expected.tsv",
      delimiter = '\t',
      numLinesToSkip = 1)
  void rowHolds(ArgumentsAccessor row) {
    Outcome outcome =
        Outcome.of(
            "",
            "run",
            CASES.resolve(row.getString(0)),
            "-g",
            row.getString(2).replace("-", "1"),
            "--markings",
            "--json");
    if (row.getString(1).equals("error")) {
      outcome.assertRefused(1, row.getString(0));
      return;
    }
    List<String> keys = List.of("population", "left", "top", "width", "height");
    for (int i = 0; i < keys.size(); i++) {
      assertThat(outcome.field(keys.get(i))).isEqualTo(row.getString(3 + i));
    }
    assertThat(outcome.json().get("states"))
        .hasToString("{" + row.getString(8).replaceAll("\\d+", "\"$0\"") + "}");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void withoutMarkingsAHistoryFileIsItsLiveCells() {
    Outcome outcome = Outcome.of(MARKED, "run", "-", "--json");
    assertThat(outcome.json().keySet())
        .containsExactly("rule", "generation", "population", "left", "top", "width", "height");
    assertThat(outcome.field("rule") + " " + outcome.field("population")).isEqualTo("B3/S23 2");
    assertThat(outcome.err()).contains("markings dropped");
  }

  @Test
  void anotherRuleConvertsTheStatesAndSaysSo() {
    Outcome outcome = Outcome.of(MARKED, "run", "-", "--markings", "--rule", "B36/S23", "--json");
    assertThat(outcome.field("population")).isEqualTo("2");
    assertThat(outcome.err()).contains("3 cells changed state");
  }

  @Test
  void aRuleWithMarkingsKeepsThem() {
    assertThat(
            Outcome.of(MARKED, "run", "-", "--rule", "B36/S23History", "--json")
                .json()
                .get("states"))
        .isEqualTo(Outcome.of(MARKED, "run", "-", "--markings", "--json").json().get("states"));
  }

  @Test
  void ruleGivesTheStatesOfAFileThatStatesNone() {
    assertThat(
            Outcome.of("x = 3, y = 1\nBAC!", "run", "-", "--rule", "WireWorld", "-g", 1, "--json")
                .json()
                .get("states"))
        .hasToString("{\"1\":\"1\",\"2\":\"1\",\"3\":\"1\"}");
  }

  @Test
  void ruleTakesAFileBeforeThePatternsOwnCopy() throws IOException {
    String still = "@RULE Foo\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
    Files.writeString(folder.resolve("Foo.rule"), still + "1,0,0,0,0,0");
    Path file =
        Files.writeString(folder.resolve("p.rle"), "x = 1, y = 1, rule = Foo\nA!\n" + still);
    assertThat(Outcome.of("", "run", file, "-g", 1, "--json").field("population")).isEqualTo("1");
    assertThat(Outcome.of("", "run", file, "-g", 1, "--rule", "Foo", "--json").field("population"))
        .isEqualTo("0");
  }

  @Test
  void rulesNamesAFolderAndTheResultCarriesItsRule() throws IOException {
    String circuit = Files.readString(CASES.resolve("wire-circuit.rle"));
    Outcome.of(circuit, "run", "-").assertRefused(1, "CaseWire", "no rule file");
    Path out = folder.resolve("out.mc.gz");
    assertThat(
            Outcome.of(
                    circuit, "run", "-", "--rules", folder, "--rules", CASES, "-g", 40, "-o", out)
                .out())
        .containsPattern("states +1: ");
    Outcome later = Outcome.of("", "run", out, "-g", 7, "--rule", "CaseWire:P99,99", "--json");
    assertThat(later.field("rule") + later.json().get("states"))
        .isEqualTo("CaseWire:P99,99{\"1\":\"4\",\"2\":\"7\",\"3\":\"51\"}");
    assertThat(
            Outcome.of(circuit, "identify", "-", "--rules", CASES, "--json").json().has("period"))
        .isTrue();
  }
}
