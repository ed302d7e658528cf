package org.lifescope.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Limits;

class CountsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0           | 0
          1,000       | 1000
          1 000 000   | 1000000
          2^100       | 1267650600228229401496703205376
          2**100      | 1267650600228229401496703205376
          3*10 ** 3   | 3000
          2**3*2**4   | 128
          1E+12       | 1000000000000
          2.5e3       | 2500
          3 * 10^30   | 3000000000000000000000000000000
          2.5*10^11   | 250000000000
          1^999999999999 | 1
          """)
  void reads(String text, BigInteger value) {
    assertThat(Counts.parse(text)).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", "-1", "1,5", "1.5", "1.000", "2^", "2^-1", "2^2^2", "e3", "2***3", "2* *3", "2××3",
        "2**", "**2", "2**2**2", "ten"
      })
  void refusesMalformed(String text) {
    assertThatThrownBy(() -> Counts.parse(text))
        .isInstanceOf(NumberFormatException.class)
        .hasMessageContaining('"' + text + '"');
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2^24001", "2**24001", "2^999999999", "1e99999999999999999999", "2^24000*2"})
  void refusesBeyondTheLimit(String text) {
    assertThatThrownBy(() -> Counts.parse(text)).isInstanceOf(LimitException.class);
  }

  @Test
  void reachesTheLimit() {
    assertThat(Counts.parse("2^24000")).isEqualTo(BigInteger.ONE.shiftLeft(Limits.MAX_LOG2));
  }
}
