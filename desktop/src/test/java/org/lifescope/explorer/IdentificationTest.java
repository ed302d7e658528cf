package org.lifescope.explorer;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.R_PENTOMINO;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifescope.analysis.Identity;
import org.lifescope.explorer.study.Identification;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;

class IdentificationTest extends HeadlessWindowTest {
  private Identification identification() {
    return window.explorer.identification();
  }

  @Test
  void theResultLastsThroughARunButNotAnEdit() throws IOException {
    window.open(R_PENTOMINO);
    Universe start = window.universe();
    identification().start();
    assertThat(window.universe()).isEqualTo(start);
    assertThat(identification().result().identity().generation()).isEqualTo(1103);

    window.playback.goTo("1103");
    window.settle();
    assertThat(identification().result()).isNotNull();
    window.toggle(0, 0);
    window.settle();
    assertThat(identification().result()).isNull();
  }

  @Test
  void aSelectedShipIsFollowedSoThatItStandsStill() throws IOException {
    window.open(GLIDER.replace("!", "30b3o!"));
    window.editor.select(Box.of(0, 0, 3, 3));
    identification().toggleFollow();
    window.settle();
    assertThat(identification().result().ofSelection()).isTrue();
    double onScreen = window.explorer.view().camera().pixelX(ZERO);

    for (String generation : List.of("7", "2^100", "3", "4e30")) {
      window.playback.goTo(generation);
      window.settle();
    }
    assertThat(window.explorer.view().camera().pixelX(BigInteger.TEN.pow(30)))
        .isCloseTo(onScreen, within(0.001));
    identification().toggleFollow();
    assertThat(window.explorer.view().isFollowing()).isFalse();
  }

  @Test
  void onlyASpaceshipIsFollowed() throws IOException {
    window.open("3o!");
    identification().toggleFollow();
    assertThat(window.lastNotice()).contains("Only a spaceship");
    assertThat(window.explorer.view().isFollowing()).isFalse();
  }

  @Test
  void aStoppedSearchSaysThatItDoesNotKnow() {
    window.opening.openSoup(new Soup(1000, 1000, 400_000, 1), Rule.LIFE);
    identification().start();
    window.until(() -> identification().job() != null);
    window.explorer.stop();
    window.settle();
    assertThat(identification().result().identity().kind()).isEqualTo(Identity.Kind.UNKNOWN);
    assertThat(identification().result().identity().headline()).isEqualTo("Unknown: stopped");
  }
}
