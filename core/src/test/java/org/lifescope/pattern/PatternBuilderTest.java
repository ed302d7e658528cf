package org.lifescope.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PatternBuilderTest {
  @Test
  void placesCellsOnBothSidesOfTheRangeOfALong() {
    Random random = new Random(1);
    PatternBuilder builder = Pattern.builder();
    Set<List<BigInteger>> added = new HashSet<>();
    for (int i = 0; i < 500; i++) {
      List<BigInteger> cell = List.of(coordinate(random), coordinate(random));
      added.add(cell);
      builder.add(cell.get(0), cell.get(1));
    }

    Set<List<BigInteger>> built = new HashSet<>();
    builder.build().forEachCell((x, y, state) -> built.add(List.of(x, y)));
    assertThat(built).isEqualTo(added);
  }

  private static BigInteger coordinate(Random random) {
    int log2 = List.of(0, 60, 63, 64, 100).get(random.nextInt(5));
    BigInteger size = BigInteger.ONE.shiftLeft(log2).add(BigInteger.valueOf(random.nextInt(5) - 2));
    return random.nextBoolean() ? size : size.negate();
  }
}
