package org.lifescope.text;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifescope.format.Counts;

class NumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0|0",
        "-1234|-1,234",
        "999999999999|999,999,999,999",
        "1e12|1.000×10¹²",
        "9999999e9|1.000×10¹⁶",
        "-2^100|-1.268×10³⁰",
        "2^10000|1.995×10³⁰¹⁰"
      })
  void hugeNumbersAreShownShort(String typed, String shown) {
    assertThat(Numbers.brief(Counts.parseSigned(typed))).isEqualTo(shown);
  }

  @Test
  void exactNumbersHaveEveryDigit() {
    assertThat(Numbers.exact(BigInteger.valueOf(-123_456))).isEqualTo("-123,456");
    assertThat(Numbers.exact(BigInteger.ZERO)).isEqualTo("0");
    assertThat(Numbers.exact(ONE.shiftLeft(70))).isEqualTo("1,180,591,620,717,411,303,424");
  }
}
