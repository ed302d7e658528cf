package org.lifescope.analysis.period;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.testing.Cell;

class FingerprintsTest {
  @Test
  void fingerprintIgnoresPositionAndNothingElse() {
    Random random = new Random(2);
    Fingerprints fingerprints = new Fingerprints();
    for (int i = 0; i < 50; i++) {
      Set<Cell> cells = Cell.soup(random, -20, -20, 40, 40);
      Pattern pattern = Cell.patternOf(cells);
      Pattern moved =
          pattern.translate(new BigInteger(1 + i * 3, random), new BigInteger(70, random).negate());
      assertThat(fingerprints.of(moved)).isEqualTo(fingerprints.of(pattern));
      assertThat(fingerprints.of(pattern.transform(Symmetry.TRANSPOSE)))
          .isNotEqualTo(fingerprints.of(pattern));
    }
  }
}
