package org.lifescope.graph;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class ProportionsTest {
  @Test
  void sharesWorkBeyondDoubles() {
    BigInteger end = ONE.shiftLeft(5000);
    assertThat(Proportions.share(ONE.shiftLeft(4998), ZERO, end)).isEqualTo(0.25);
    assertThat(Proportions.atShare(0.25, ZERO, end)).isEqualTo(ONE.shiftLeft(4998));
    assertThat(Proportions.log2(end)).isCloseTo(5000, within(1e-9));
  }
}
