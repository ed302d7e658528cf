package org.lifescope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line, fed what Windows sends. */
class WindowsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cmd.exe /c ""C:\\a b\\lifescope.cmd" run a.rle -g 2^100" | -g 2100        | write 2**100
          cmd.exe run a.rle --generations 3*10^30 | --generations=3*1030 | write 3*10**30
          cmd.exe /c lifescope soup --size 2^9x2^9 | --size 29x29        | write 2**9x2**9
          cmd.exe run a.rle -o at^end.rle          | -o atend.rle        | write "at^end.rle"
          """)
  void argumentThatLostItsCaretIsRefused(String typed, String arrived, String remedy) {
    assertThatThrownBy(() -> CaretCheck.check(typed, List.of(arrived.split(" "))))
        .isInstanceOf(UsageException.class)
        .hasMessageEndingWith(remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cmd.exe /c lifescope run 2100 -g "2^100" | 2100 -g 2^100
          cmd.exe run a.rle -g 2^^100              | -g 2^100
          cmd.exe /c script.cmd 2^100              | -g 21000
          cmd.exe run a^(1^).rle                   | a(1).rle
          """)
  void argumentThatArrivedAsMeantIsLeftAlone(String typed, String arrived) {
    assertThatCode(() -> CaretCheck.check(typed, List.of(arrived.split(" "))))
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({"2100, 2**100", "230, 2**30", "109, 10**9", "3*1030, 3*10**30"})
  void countThatLooksLikeAFlattenedPowerIsDoubtedOnlyUnderCmd(String count, String remedy) {
    assertThat(CaretCheck.warning("cmd.exe", count).orElseThrow()).endsWith("write " + remedy);
    assertThat(CaretCheck.warning(null, count)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "20", "100", "200", "1000", "1103", "2000", "2,100", "2**100"})
  void otherCountsAreNotDoubted(String count) {
    assertThat(CaretCheck.warning("cmd.exe", count)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Windows 11, 2**100, 2^100", "Mac OS X, 2^100, 2**100", "Linux, 2^100, 2**100"})
  void helpSpellsPowersAsTheSystemsShellAllows(String system, String shown, String absent) {
    String actual = System.getProperty("os.name");
    System.setProperty("os.name", system);
    try {
      assertThat(List.of(Outcome.of("", "--help").out(), Outcome.of("", "run", "-h").out()))
          .allSatisfy(help -> assertThat(help).contains(shown).doesNotContain(absent));
    } finally {
      System.setProperty("os.name", actual);
    }
  }

  @Test
  void starsMakeAPower() {
    assertThat(Outcome.of("o!", "run", "-", "-g", "2**100", "--threads", "2**1", "--json").out())
        .contains("\"generation\":\"1267650600228229401496703205376\"");
  }
}
