package org.lifescope.ui.bars;

import static java.math.BigInteger.ONE;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import org.lifescope.explorer.Explorer;
import org.lifescope.pattern.Box;
import org.lifescope.picture.Picture;
import org.lifescope.raster.Camera;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Skin;
import org.lifescope.view.PlaneRenderer;

/** The whole pattern, with a mark where the view is. A click flies there. */
final class Overview extends Widget {
  /** A view that would be smaller is marked by a cross of this size. */
  private static final float LEAST_MARK_POINTS = 7;

  /** A click this near to live cells is taken to mean them. */
  private static final float SNAP_POINTS = 8;

  private final Skin skin;
  private final Explorer explorer;
  private final PlaneRenderer renderer;

  Overview(WindowContext context, PlaneRenderer renderer) {
    skin = context.skin();
    explorer = context.explorer();
    this.renderer = renderer;
    setName("Overview map");
    addListener(
        new ClickListener() {
          @Override
          public void clicked(InputEvent event, float x, float y) {
            flyTo(x, getHeight() - y);
          }
        });
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    Camera camera = camera();
    renderer.drawOverview(batch, getX(), getY(), camera, explorer);
    batch.setColor(Color.WHITE);
    markView(batch, camera, explorer.view().camera().visible());
  }

  private Camera camera() {
    return Camera.of(Math.max(1, (int) getWidth()), Math.max(1, (int) getHeight()))
        .fitted(Picture.subject(explorer.state().universe()));
  }

  /** A view that lies beyond the overview is marked at its edge. */
  private void markView(Batch batch, Camera camera, Box view) {
    float line = skin.px(1);
    float left = within(camera.pixelX(view.left()), getWidth());
    float right = within(camera.pixelX(view.right().add(ONE)), getWidth());
    float top = within(camera.pixelY(view.top()), getHeight());
    float bottom = within(camera.pixelY(view.bottom().add(ONE)), getHeight());
    Color colour = PlaneRenderer.highlight(explorer.theme(), 1);
    Color faint = PlaneRenderer.highlight(explorer.theme(), 0.3f);
    float least = skin.px(LEAST_MARK_POINTS);
    if (Math.max(right - left, bottom - top) < least) {
      float x = Math.round((left + right) / 2);
      float y = Math.round((top + bottom) / 2);
      fill(batch, faint, 0, y, getWidth(), line);
      fill(batch, faint, x, 0, line, getHeight());
      left = x - Math.round(least / 2);
      top = y - Math.round(least / 2);
      right = 2 * x - left;
      bottom = 2 * y - top;
    }
    fill(batch, colour, left, top, right - left, line);
    fill(batch, colour, left, bottom, right - left + line, line);
    fill(batch, colour, left, top, line, bottom - top);
    fill(batch, colour, right, top, line, bottom - top);
  }

  /** One pixel here can be thousands of screens wide, and nearly all of them empty. */
  private void flyTo(float x, float y) {
    Camera camera = camera();
    float reach = skin.px(SNAP_POINTS);
    Box near =
        Box.spanning(
            camera.cellX(x - reach),
            camera.cellY(y - reach),
            camera.cellX(x + reach),
            camera.cellY(y + reach));
    explorer.goNear(camera.cellX(x), camera.cellY(y), near);
  }

  private float within(double pixel, float size) {
    return Math.round(MathUtils.clamp((float) pixel, 0, size - skin.px(1)));
  }

  /** Fills a rectangle given from the top-left corner. */
  private void fill(Batch batch, Color colour, float left, float top, float width, float height) {
    skin.shapes.fill(batch, colour, getX() + left, getTop() - top - height, width, height);
  }
}
