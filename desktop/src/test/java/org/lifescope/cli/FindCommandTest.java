package org.lifescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindCommandTest {
  private static final String R_PENTOMINO = "b2o$2o$bo!";

  @TempDir Path folder;

  /** The R-pentomino's ash is a published census, and a gun makes a glider every 30 generations. */
  @ParameterizedTest
  @CsvSource({
    "r-pentomino, 1103, glider, 6",
    "r-pentomino, 1103, xs4_33, 8",
    "r-pentomino, 1103, LWSS, 0",
    "gosper-glider-gun, 3*10^30, glider, 100000000000000000000000000000"
  })
  void copiesAreCounted(String name, String generations, String needle, BigInteger count) {
    Outcome outcome =
        Outcome.of(
            "", "find", "../assets/patterns/" + name + ".rle", needle, "-g", generations, "--json");
    assertThat(outcome.field("count")).isEqualTo(count.toString());
    assertThat(outcome.json().getAsJsonArray("matches"))
        .hasSize(count.min(BigInteger.valueOf(1000)).intValue());
  }

  @Test
  void aNeedleFileMayBeAnywhereAndInAnyPhase() throws IOException {
    Path needle =
        Files.writeString(folder.resolve("n.rle"), "#CXRLE Pos=900,-7\nx = 3, y = 3\no$b2o$2o!");
    assertThat(Outcome.of(R_PENTOMINO, "find", "-", needle, "-g", 1103, "--json").out())
        .startsWith("{\"count\":\"6\",\"matches\":[{\"left\":\"-240\",\"top\":\"-228\"},");
    assertThat(Outcome.of(R_PENTOMINO, "find", "-", needle, "-g", 1103).out())
        .startsWith("6 copies")
        .contains("left -240, top -228");
  }

  @Test
  void aBadNeedleIsRefusedWithTheCause() throws IOException {
    Path empty = Files.writeString(folder.resolve("empty.rle"), "x = 0, y = 0\n!");
    Path wide = Files.writeString(folder.resolve("wide.rle"), "x = 501, y = 1\no499bo!");
    Outcome.of(R_PENTOMINO, "find", "-", empty).assertRefused(1, "empty.rle", "no live cells");
    Outcome.of(R_PENTOMINO, "find", "-", wide).assertRefused(1, "wide.rle", "500 by 500");
    Outcome.of(R_PENTOMINO, "find", "-", "glidr").assertRefused(1, "\"glidr\" is not a file");
    Outcome.of(R_PENTOMINO, "find", "-", "-").assertRefused(2, "standard input");
    Outcome.of(R_PENTOMINO, "find", "-").assertRefused(2, "NEEDLE");
  }
}
