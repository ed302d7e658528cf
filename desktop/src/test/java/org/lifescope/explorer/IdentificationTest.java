package org.lifescope.explorer;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lifescope.explorer.Desk.GLIDER;
import static org.lifescope.explorer.Desk.R_PENTOMINO;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifescope.analysis.Identity;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;

class IdentificationTest extends DeskTest {
  private Identification identification() {
    return desk.explorer.identification();
  }

  @Test
  void theResultLastsThroughARunButNotAnEdit() throws IOException {
    desk.open(R_PENTOMINO);
    Universe start = desk.universe();
    identification().start();
    assertThat(desk.universe()).isEqualTo(start);
    assertThat(identification().result().identity().generation()).isEqualTo(1103);

    desk.playback.goTo("1103");
    desk.settle();
    assertThat(identification().result()).isNotNull();
    desk.toggle(0, 0);
    desk.settle();
    assertThat(identification().result()).isNull();
  }

  @Test
  void aSelectedShipIsFollowedSoThatItStandsStill() throws IOException {
    desk.open(GLIDER.replace("!", "30b3o!"));
    desk.editor.select(Box.of(0, 0, 3, 3));
    identification().toggleFollow();
    desk.settle();
    assertThat(identification().result().ofSelection()).isTrue();
    double onScreen = desk.explorer.view().camera().pixelX(ZERO);

    for (String generation : List.of("7", "2^100", "3", "4e30")) {
      desk.playback.goTo(generation);
      desk.settle();
    }
    assertThat(desk.explorer.view().camera().pixelX(BigInteger.TEN.pow(30)))
        .isCloseTo(onScreen, within(0.001));
    identification().toggleFollow();
    assertThat(desk.explorer.view().isFollowing()).isFalse();
  }

  @Test
  void onlyASpaceshipIsFollowed() throws IOException {
    desk.open("3o!");
    identification().toggleFollow();
    assertThat(desk.lastNotice()).contains("Only a spaceship");
    assertThat(desk.explorer.view().isFollowing()).isFalse();
  }

  @Test
  void aStoppedSearchSaysThatItDoesNotKnow() {
    desk.opening.openSoup(new Soup(1000, 1000, 400_000, 1), Rule.LIFE);
    identification().start();
    desk.until(() -> identification().job() != null);
    desk.explorer.stop();
    desk.settle();
    assertThat(identification().result().identity().kind()).isEqualTo(Identity.Kind.UNKNOWN);
    assertThat(identification().result().identity().headline()).isEqualTo("Unknown: stopped");
  }
}
