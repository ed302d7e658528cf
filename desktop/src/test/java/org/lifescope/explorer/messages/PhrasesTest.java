package org.lifescope.explorer.messages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhrasesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0|1:1", "3|1:8", "1.5|1:2.8", "-10|1,024:1", "-200.2|2^200:1"})
  void scalesAreCellsToPixels(double scaleLog2, String shown) {
    assertThat(Phrases.scale(scaleLog2)).isEqualTo(shown);
  }
}
