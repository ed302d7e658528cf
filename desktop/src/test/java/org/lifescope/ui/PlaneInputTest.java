package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Frontend;
import org.lifescope.explorer.settings.Settings;
import org.lifescope.raster.Camera;

/** No desktop back end reports two fingers, so their events are made here. */
class PlaneInputTest {
  @Test
  void spreadingTwoFingersZoomsAndKeepsTheirCells(@TempDir Path home) {
    Frontend deaf =
        (Frontend)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Frontend.class},
                (proxy, method, arguments) -> null);
    try (Explorer explorer = new Explorer(deaf, new Settings(home))) {
      Actor plane = new Actor();
      plane.setSize(800, 600);
      explorer.view().resize(800, 600);
      Camera before = explorer.view().camera();
      PlaneInput input = new PlaneInput(plane, explorer);

      input.touchDown(new InputEvent(), 305, 305, 0, Buttons.LEFT);
      input.touchDown(new InputEvent(), 405, 305, 1, Buttons.LEFT);
      input.touchDragged(new InputEvent(), 705, 305, 1);

      Camera after = explorer.view().camera();
      assertThat(after.scaleLog2()).isCloseTo(before.scaleLog2() + 2, within(1e-4));
      assertThat(after.cellX(305)).isEqualTo(before.cellX(305));
      assertThat(after.cellX(705)).isEqualTo(before.cellX(405));
    }
  }
}
