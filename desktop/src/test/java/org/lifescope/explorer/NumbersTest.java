package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    assertThat(Numbers.brief(Numbers.parse(typed))).isEqualTo(shown);
  }

  @Test
  void exactNumbersHaveEveryDigit() {
    assertThat(Numbers.exact(ONE.shiftLeft(70))).isEqualTo("1,180,591,620,717,411,303,424");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0|1:1", "3|1:8", "1.5|1:2.8", "-10|1,024:1", "-200.2|2^200:1"})
  void scalesAreCellsToPixels(double scaleLog2, String shown) {
    assertThat(Numbers.scale(scaleLog2)).isEqualTo(shown);
  }

  @Test
  void sharesWorkBeyondDoubles() {
    BigInteger end = ONE.shiftLeft(5000);
    assertThat(Numbers.share(ONE.shiftLeft(4998), ZERO, end)).isEqualTo(0.25);
    assertThat(Numbers.atShare(0.25, ZERO, end)).isEqualTo(ONE.shiftLeft(4998));
    assertThat(Numbers.log2(end)).isCloseTo(5000, within(1e-9));
  }
}
