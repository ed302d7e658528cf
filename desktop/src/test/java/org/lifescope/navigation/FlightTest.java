package org.lifescope.navigation;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifescope.pattern.Box;
import org.lifescope.raster.Camera;

class FlightTest {
  @Test
  void aFarFlightRisesToShowBothEndsAndLandsExactly() {
    BigInteger far = ONE.shiftLeft(300);
    Camera from = Camera.of(800, 600).withScaleLog2(3);
    Camera to = from.centredOn(far, ZERO);
    Flight flight = Flight.between(from, to, 0);
    Box midway = flight.at(flight.lengthNanos() / 2).visible();
    assertThat(midway.contains(ZERO, ZERO) && midway.contains(far, ZERO)).isTrue();
    assertThat(flight.at(flight.lengthNanos() * 9 / 10).visible().contains(far, ZERO)).isTrue();
    assertThat(flight.at(flight.lengthNanos())).isEqualTo(to);
  }
}
