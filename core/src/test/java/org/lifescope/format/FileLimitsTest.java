package org.lifescope.format;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

class FileLimitsTest {
  private static final Universe VAST =
      Universe.of(Pattern.filled(new Box(ZERO, ZERO, TEN.pow(20), TEN.pow(20))));

  @TempDir Path folder;

  @Test
  void longRunIsBuiltAsATree() throws IOException {
    long length = 1_000_000_000_000L;
    assertThat(
            PatternFiles.parse("3b" + length + "o$3b" + length + "o!", "test").universe().pattern())
        .isEqualTo(Pattern.filled(Box.of(3, 0, length, 2)));
  }

  /** A ; stands for a line end. */
  @ParameterizedTest
  @CsvSource({
    "b, 1 GB",
    "' ', blanks",
    "';', blanks",
    "'#C more;', comments",
    "'!;more', comments"
  })
  void gzipThatUnpacksWithoutEndIsRefused(String filler, String limit) throws IOException {
    Path file = folder.resolve("endless.gz");
    byte[] member = Samples.gzip(filler.replace(';', '\n').repeat(1 << 20).getBytes(UTF_8));
    try (OutputStream out = Files.newOutputStream(file)) {
      out.write(Samples.gzip("x = 1, y = 1\n".getBytes(UTF_8)));
      for (int i = 0; i < 2000; i++) {
        out.write(member);
      }
    }
    assertThatThrownBy(() -> PatternFiles.read(file))
        .isInstanceOf(FormatException.class)
        .hasMessageContainingAll("limit", limit);
  }

  @Test
  void endlessGzipInAStreamIsRefusedBeforeItIsParsed() throws IOException {
    byte[] member = Samples.gzip("b".repeat(1 << 20).getBytes(UTF_8));
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    packed.write(Samples.gzip("x = 1, y = 1\n".getBytes(UTF_8)));
    for (int megabytes = 0; megabytes < 2000; megabytes++) {
      packed.write(megabytes == 100 ? Samples.gzip("?".getBytes(UTF_8)) : member);
    }
    assertThatThrownBy(
            () -> PatternFiles.read(new ByteArrayInputStream(packed.toByteArray()), "pipe"))
        .hasMessageContaining("limit of 1 GB");
  }

  @Test
  void commentsWithoutEndAreRefusedByTheirLimit() {
    assertThatThrownBy(() -> PatternFiles.parse("#C\n".repeat(2_000_000) + Samples.RLE, "test"))
        .hasMessageContaining("limit of 16 MB of comments");
  }

  @ParameterizedTest
  @CsvSource({"7500, 2^24000", "500000, digits"})
  void longNumberIsRefused(int digits, String limit) {
    assertThatThrownBy(() -> PatternFiles.parse("[M2]\n#G " + "9".repeat(digits), "test"))
        .hasMessageContainingAll("test:2:", limit);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.rle", "a.cells", "a.lif.gz"})
  void flatFormatSuggestsMacrocell(String name) {
    assertThatThrownBy(() -> PatternFiles.write(VAST, Description.NONE, folder.resolve(name)))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("macrocell");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void clipboardSuggestsMacrocell() {
    Pattern wide = Samples.CELLS.union(Samples.CELLS.translate(ONE.shiftLeft(61), ZERO));
    for (Universe universe : List.of(VAST, Universe.of(wide))) {
      assertThatThrownBy(() -> PatternFiles.toRle(universe, Description.NONE))
          .isInstanceOf(LimitException.class)
          .hasMessageContaining("macrocell");
    }
  }
}
